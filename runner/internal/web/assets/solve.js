
// The form works without this. It adds what a plain post cannot: a sign of life,
// a way to cancel, and a page that is as the reader left it.
const [form, result, problem, stale, revert] = ["solve", "result", "problem", "stale", "revert"].map(byId);
const caseName = form.elements.case.value;
const key = `${location.pathname}?case=${caseName}`;
const chipOf = (name) => [...form.querySelectorAll(".cases a")].find((chip) => new URL(chip.href).searchParams.get("case") === name);

const fields = [...form.elements].filter((field) => field.name && field.type != "hidden");
const valueOf = (field) => (field.type == "checkbox" ? String(field.checked) : field.value);
const setField = (field, value) => (field.type == "checkbox" ? (field.checked = value == "true") : (field.value = value));
const values = () => Object.fromEntries(fields.map((field) => [field.name, valueOf(field)]));
const setValues = (all) => fields.forEach((field) => setField(field, all[field.name]));
const differs = (field, all) => valueOf(field) != all[field.name];
const holds = (all) => !fields.some((field) => differs(field, all));

// Browsers restore forms too, each in its own way, and would overwrite what is kept here.
form.autocomplete = "off";
form.reset();
const served = values();

let place;
let shown; // the result on the page: its html, and the values and the edition that it was solved with
let solving; // the request under way: its values, and its controller
let undone; // the values and the result that the revert button took away

function showResult(latest) {
  shown = latest;
  place.across(() => (result.innerHTML = shown?.html ?? ""));
  for (const table of result.querySelectorAll(".table")) {
    table.style.setProperty("--columns", table.textContent.split("\n").reduce((most, line) => Math.max(most, line.length), 1));
  }
  refresh();
}

// refresh marks what has changed: the form against the case, and the result against the form.
function refresh() {
  for (const field of fields) field.closest(".fields label")?.classList.toggle("changed", differs(field, served));
  revert.textContent = undone ? "Undo" : caseName ? "Restore the case" : "Clear";
  revert.hidden = !undone && (caseName ? holds(served) : !form.elements.input.value);

  let why = "";
  if (shown && !holds(shown.values)) why = differs(form.elements.input, shown.values) ? "This result is for an earlier input." : "This result is for earlier settings.";
  else if (shown && shown.edition != form.dataset.edition) why = "The solver or the case has changed since this result.";
  stale.firstChild.textContent = why;
  stale.hidden = !why;
  result.classList.toggle("stale", Boolean(shown && (why || solving)));
}

// keepForm keeps only the changes, so a field that was left alone follows the stored case.
// Each has a key of its own, so an input that is too large does not cost the settings.
function keepForm(changed = fields) {
  for (const field of changed) keep(`${key} ${field.name}`, valueOf(field) == served[field.name] ? null : valueOf(field));
  keep(`${key} solving`, null);
  keep(location.pathname, caseName);
  refresh();
}

function setSolving(request, message) {
  solving = request;
  byId("submit").ariaDisabled = Boolean(request);
  byId("cancel").hidden = form.querySelector("progress").hidden = !request;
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

async function solve() {
  if (solving && holds(solving.values)) return; // Enter, pressed twice
  solving?.controller.abort();
  const request = { values: values(), controller: new AbortController() };
  const body = new URLSearchParams([...new FormData(form), ["columns", columns()]]);
  keepForm();
  keep(`${key} solving`, true); // a reload starts it again
  setSolving(request, "Solving…");
  let page;
  try {
    const response = await fetch(form.action, { method: "POST", body, signal: request.controller.signal });
    page = new DOMParser().parseFromString(await response.text(), "text/html");
  } catch {
    if (solving == request) setSolving(null, "There was no reply. Is runner serve still running?");
    return;
  }
  if (solving != request) return;

  const html = page.getElementById("result")?.innerHTML;
  const latest = html && { html, values: request.values, edition: page.getElementById("solve").dataset.edition };
  if (latest) await keepResult(key, latest);
  if (solving != request) return;
  keep(`${key} solving`, null);
  setSolving(null, "");
  if ((problem.hidden = Boolean(latest))) {
    form.dataset.edition = latest.edition;
    showResult(latest);
  } else {
    problem.firstChild.textContent = (page.querySelector("[role=alert]") ?? page.querySelector("main") ?? page.body).textContent.trim();
  }
  if (holds(request.values)) { // or else the reader is typing
    const news = latest ? result : problem;
    news.focus({ preventScroll: true });
    news.scrollIntoView({ block: news.offsetHeight > innerHeight ? "start" : "nearest" });
  }
  place.settle();
}

function cancel() {
  if (!solving) return;
  solving.controller.abort();
  keep(`${key} solving`, null);
  setSolving(null, "Cancelled.");
  byId("submit").focus();
}

// revertForm restores a stored case or empties the reader's own box, or undoes that.
function revertForm() {
  const next = undone ?? { values: caseName ? served : { ...values(), input: "" }, shown: null };
  undone = undone ? null : { values: values(), shown };
  cancel();
  setValues(next.values);
  keepForm();
  showResult(next.shown);
  keepResult(key, next.shown);
}

function edited(field) {
  undone = null;
  keepForm([field]);
}

function follow(link) {
  const field = byId(link.hash.slice(1));
  if ("value" in link.dataset) {
    setField(field, link.dataset.value);
    edited(field);
    if (result.contains(link)) return form.requestSubmit();
  }
  pointAt(field, place);
  if (link.dataset.line) selectPlace(field, Number(link.dataset.line), Number(link.dataset.column ?? 0));
}

function listen() {
  form.addEventListener("input", ({ target }) => edited(target));
  form.addEventListener("submit", (event) => (event.preventDefault(), solve()));
  form.addEventListener("keydown", (event) => {
    if (event.key == "Enter" && (event.ctrlKey || event.metaKey)) event.preventDefault(), form.requestSubmit();
  });
  document.addEventListener("keydown", (event) => event.key == "Escape" && cancel());
  byId("cancel").addEventListener("click", cancel);
  revert.addEventListener("click", revertForm);
  document.addEventListener("click", (event) => {
    const link = event.target.closest("a[href^='#field-'], a[href='#input']");
    if (link) event.preventDefault(), follow(link);
  });
}

async function start() {
  if (!new URLSearchParams(location.search).has("case")) {
    const last = chipOf(recall(location.pathname));
    const fails = chipOf(caseName).querySelector(".wrong, .error, .crash, .timeout");
    if (last && last != chipOf(caseName) && !fails) return location.replace(last.href);
    history.replaceState(null, "", chipOf(caseName).href); // so that Back comes to this case, whichever is used next
  }
  for (const field of fields) setField(field, recall(`${key} ${field.name}`) ?? served[field.name]);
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
