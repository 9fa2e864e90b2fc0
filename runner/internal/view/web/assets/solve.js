// The form works without this. It adds what a plain post cannot: a sign of
// life, a way to cancel, and a jump to the line of an error.
const form = document.getElementById("solve");
const [submit, cancel, working, result] = ["submit", "cancel", "working", "result"].map((id) => document.getElementById(id));
let request;

function setBusy(busy, message) {
  submit.disabled = busy;
  cancel.hidden = form.querySelector("progress").hidden = !busy;
  working.textContent = message;
}

form.addEventListener("submit", async (event) => {
  event.preventDefault();
  request = new AbortController();
  result.replaceChildren();
  setBusy(true, "Solving…");
  cancel.focus();
  try {
    const response = await fetch(form.action, { method: "POST", body: new URLSearchParams(new FormData(form)), signal: request.signal });
    const page = new DOMParser().parseFromString(await response.text(), "text/html");
    result.replaceChildren(...page.getElementById("result").childNodes);
    result.querySelector("[data-line]")?.removeAttribute("hidden");
    setBusy(false, "");
    result.focus();
  } catch {
    setBusy(false, request.signal.aborted ? "Cancelled." : "There was no reply. Is runner serve still running?");
    submit.focus();
  }
});

cancel.addEventListener("click", () => request.abort());

result.addEventListener("click", ({ target }) => {
  if (!target.dataset.line) return;
  const box = form.elements.input;
  const lines = box.value.split("\n");
  const line = Math.min(target.dataset.line, lines.length) - 1;
  const start = lines.slice(0, line).reduce((sum, text) => sum + text.length + 1, 0);
  box.focus();
  box.setSelectionRange(start, start + lines[line].length);
  box.scrollTop = (box.scrollHeight * line) / lines.length - box.clientHeight / 2;
});
