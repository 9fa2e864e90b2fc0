
// Advice is a link to a field or to a line of the input. These take the reader there.

function pointAt(field, place) {
  const fold = field.closest("details");
  if (fold) place.fold(fold, (fold.open = true));
  field.focus({ preventScroll: true });
  field.scrollIntoView({ block: "center" });
  if (field.type == "text") field.setSelectionRange(field.value.length, field.value.length);
}

// selectPlace selects the character at a line and column of a box, or with no column the line. Both count from 1.
function selectPlace(box, line, column) {
  const lines = box.value.split("\n");
  const index = Math.min(line, lines.length) - 1;
  const characters = [...lines[index]];
  const before = characters.slice(0, Math.max(column - 1, 0));
  const start = lines.slice(0, index).reduce((sum, text) => sum + text.length + 1, 0) + before.join("").length;
  box.setSelectionRange(start, start + (column ? (characters[column - 1] ?? "") : lines[index]).length);
  box.scrollTop = (box.scrollHeight * index) / lines.length - box.clientHeight / 2;
  box.scrollLeft = before.length * characterWidth(box) - box.clientWidth / 2;
}

function characterWidth(element) {
  const canvas = document.createElement("canvas").getContext("2d");
  const { fontSize, fontFamily } = getComputedStyle(element);
  canvas.font = `${fontSize} ${fontFamily}`;
  return canvas.measureText("0").width;
}
