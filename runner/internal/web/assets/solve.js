
// The form works without this. It adds what a plain post cannot: a sign of life,
// a way to cancel, and a page that is as the reader left it.
const [form, result, stale, revert] = ["solve", "result", "stale", "revert"].map(byId);
const caseName = form.elements.case.value;
const key = `${location.pathname}?case=${caseName}`;
// The parts that share an input share its parameters too, but each has its own solvers.
const inputKey = `/parts/${form.dataset.input}`;
const keyOf = (field) => `${field.name == "solver" ? key : `${inputKey}?case=${caseName}`} ${field.name}`;
const tapKeyOf = (field) => `${keyOf(field)} tapped`;
const chipOf = (name) =>
  [...form.querySelectorAll(".cases a")].find((chip) => new URL(chip.href).searchParams.get("case") === name);

const fields = [...form.elements].filter((field) => field.name && field.type != "hidden");
const valueOf = (field) => (field.type == "checkbox" ? String(field.checked) : field.value);
const setField = (field, to) => (field.type == "checkbox" ? (field.checked = to == "true") : (field.value = to));
const values = () => Object.fromEntries(fields.map((field) => [field.name, valueOf(field)]));
const setValues = (all) => fields.forEach((field) => setField(field, all[field.name]));
const differs = (field, all) => valueOf(field) != all[field.name];
const holds = (all) => !fields.some((field) => differs(field, all));

// Browsers restore forms too, each in its own way, and would overwrite what is kept here.
form.autocomplete = "off";
form.reset();
const served = values();
// reverts reports whether Restore or Clear would change a field. Clear spares the reader's preferences.
const reverts = (field) => differs(field, served) && Boolean(caseName || field.dataset.preference != "true");

let place;
let shown; // the result on the page: its html, and the values and the edition that it was solved with
let solving; // the request under way: its values, and its controller
let undone; // the values and the result that Undo brings back

function showResult(latest) {
  shown = latest;
  result.innerHTML = shown?.html ?? "";
  place.apply();
  for (const table of result.querySelectorAll(".table")) {
    const widest = table.textContent.split("\n").reduce((most, line) => Math.max(most, line.length), 1);
    table.style.setProperty("--columns", widest);
  }
  refresh();
}

// refresh marks what has changed: the form against the case, and the result against the form.
function refresh() {
  for (const field of fields) field.closest(".fields label")?.classList.toggle("changed", differs(field, served));
  revert.hidden = !fields.some(reverts);
  byId("undo").hidden = !undone;

  let why = "";
  if (shown && differs(form.elements.input, shown.values)) why = "This result is for an earlier input.";
  else if (shown && !holds(shown.values)) why = "This result is for earlier settings.";
  else if (shown && shown.edition != form.dataset.edition) why = "The solver or the case has changed since.";
  stale.firstChild.textContent = why;
  stale.hidden = !why;
  result.classList.toggle("stale", Boolean(shown && (why || solving)));
}

// keepForm keeps only the changes, so a field that was left alone follows the stored case.
// Each has a key of its own, so an input that is too large does not cost the settings.
function keepForm() {
  for (const field of fields) keep(keyOf(field), differs(field, served) ? valueOf(field) : null);
  keep(`${key} solving`, null);
  keep(inputKey, caseName);
  refresh();
}

function setSolving(request, message = "") {
  solving = request;
  byId("submit").ariaDisabled = Boolean(request);
  byId("notice").hidden = !message;
  byId("cancel").textContent = request ? "Cancel" : "Close";
  byId("working").textContent = message;
  refresh();
}

// columns returns how many characters of a table fit across the result.
function columns() {
  const card = Object.assign(document.createElement("div"), { className: "card", innerHTML: "<pre>0</pre>" });
  result.append(card);
  const table = card.firstChild;
  const room = (table.clientWidth - 2 * parseFloat(getComputedStyle(table).paddingLeft)) / characterWidth(table);
  card.remove();
  return Math.floor(room);
}

// solve ends with the result in view or, given the index of a picture, with that.
async function solve(picture) {
  if (solving && holds(solving.values)) return; // Enter, pressed twice
  solving?.controller.abort();
  const request = { values: values(), controller: new AbortController() };
  const body = new URLSearchParams([...new FormData(form), ["columns", columns()]]);
  keepForm();
  keep(`${key} solving`, true); // a reload starts it again
  setSolving(request, "Solving…");
  const reply = await fetch(form.action, { method: "POST", body, signal: request.controller.signal })
    .then((response) => response.text())
    .catch(() => null);
  if (solving != request) return;
  if (reply === null) return setSolving(null, "There was no reply. Is runner serve still running?");
  keep(`${key} solving`, null);

  const page = new DOMParser().parseFromString(reply, "text/html");
  const html = page.getElementById("result")?.innerHTML;
  if (!html) return setSolving(null, (page.querySelector("[role=alert]") ?? page.body).textContent.trim());
  const latest = { html, values: request.values, edition: page.getElementById("solve").dataset.edition };
  await keepResult(key, latest);
  if (solving != request) return;
  setSolving(null);
  byId("problem")?.remove();
  form.dataset.edition = latest.edition;
  showResult(latest);
  await picturesLoaded();
  if (holds(request.values)) { // or else the reader is typing
    const news = result.querySelectorAll("figure")[picture] ?? result;
    result.focus({ preventScroll: true });
    news.scrollIntoView({ block: news.offsetHeight > innerHeight - 16 ? "start" : "nearest" });
  }
  place.settle();
}

// cancel stops a solve, or closes the notice of one that failed.
function cancel() {
  solving?.controller.abort();
  keep(`${key} solving`, null);
  setSolving(null);
}

// change gives fields new values, in a way that Undo can take back.
function change(assign) {
  undone = { values: values(), shown };
  assign();
  keepForm();
}

function replaceResult(other) {
  cancel();
  showResult(other);
  keepResult(key, other);
}

function revertForm() {
  change(() => fields.filter(reverts).forEach((field) => setField(field, served[field.name])));
  replaceResult(null);
}

function undo() {
  const earlier = undone;
  undone = null;
  setValues(earlier.values);
  keepForm();
  replaceResult(earlier.shown);
}

// What a button sets is for the input that it was tapped on, and goes when all of that is replaced.
function tap(field, value) {
  setField(field, value);
  keep(tapKeyOf(field), true);
}

function forgetTaps({ target: box }) {
  if (box.selectionEnd - box.selectionStart < box.value.length) return;
  for (const field of fields.filter(reverts)) if (recall(tapKeyOf(field))) setField(field, served[field.name]);
}

function follow(link) {
  if (link.dataset.sets) {
    const sets = new URLSearchParams(link.dataset.sets);
    change(() => sets.forEach((value, name) => tap(byId(`field-${name}`), value)));
    return solve([...result.querySelectorAll("figure")].indexOf(link.closest("figure")));
  }
  const field = byId(link.hash.slice(1));
  pointAt(field, place);
  if (link.dataset.line) selectPlace(field, Number(link.dataset.line), Number(link.dataset.column ?? 0));
}

function listen() {
  form.elements.input.addEventListener("beforeinput", forgetTaps);
  form.addEventListener("input", ({ target }) => {
    keep(tapKeyOf(target), null);
    undone = null;
    keepForm();
  });
  // What is typed replaces a number, where it would join it: 0 and 1 make 10.
  form.addEventListener("focusin", ({ target }) => target.type == "number" && target.select());
  form.addEventListener("invalid", ({ target }) => pointAt(target, place), true); // it may be folded away
  form.addEventListener("submit", (event) => {
    event.preventDefault();
    solve();
  });
  form.addEventListener("keydown", (event) => {
    if (event.key != "Enter" || !(event.ctrlKey || event.metaKey)) return;
    event.preventDefault();
    form.requestSubmit();
  });
  document.addEventListener("keydown", (event) => event.key == "Escape" && cancel());
  byId("cancel").addEventListener("click", cancel);
  revert.addEventListener("click", revertForm);
  byId("undo").addEventListener("click", undo);
  document.addEventListener("click", (event) => {
    const link = event.target.closest("a[href^='#field-'], a[href='#input']");
    if (!link) return;
    event.preventDefault();
    follow(link);
  });
}

async function start() {
  if (!new URLSearchParams(location.search).has("case")) {
    const last = chipOf(recall(inputKey));
    if (last && last != chipOf(caseName)) return location.replace(last.href);
    history.replaceState(null, "", chipOf(caseName).href); // so that Back comes to this case, whichever is used next
  }
  for (const field of fields) setField(field, recall(keyOf(field)) ?? served[field.name]);
  place = new Place(`${key} place`);
  listen();
  showResult(result.innerHTML ? { html: result.innerHTML, values: served, edition: form.dataset.edition } : null);

  const first = shown;
  const kept = await recallResult(key);
  if (kept && shown == first && (!first || kept.edition == first.edition)) showResult(kept);
  await place.resume();
  if (recall(`${key} solving`)) form.requestSubmit();
}

start();
