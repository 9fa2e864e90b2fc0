
// The reader's place: the folds that they opened or closed, the picture that they marked and
// how far they have scrolled. That is measured from a landmark, so it holds at another width.
class Place {
  #key;
  #folds;
  #settled = false; // until the result is back, scrolling says nothing of the reader

  constructor(key) {
    this.#key = key;
    this.#folds = recall(key)?.folds ?? { format: matchMedia("(min-width: 46.01rem)").matches };
    history.scrollRestoration = "manual";

    let timer;
    addEventListener("scroll", () => (timer ??= setTimeout(() => ((timer = null), this.save()), 100)));
    addEventListener("pagehide", () => this.save());
    document.addEventListener("visibilitychange", () => this.save());
    document.addEventListener("click", ({ target }) => {
      const fold = target.closest("summary")?.parentElement;
      if (fold?.id) this.fold(fold, !fold.open);
      if (target.id == "resume") this.#marks()[this.#marked()].parentElement.scrollIntoView({ block: "center" });
    });
    byId("result").addEventListener("change", () => (this.#mark(this.#marked()), this.save()));
  }

  #marks = () => [...byId("result").querySelectorAll("[name=mark]")];
  #landmarks = () => [...document.querySelectorAll("main, #solve, #result, #result details, #result figure")];
  #marked = () => this.#marks().findIndex((mark) => mark.checked);

  #mark(index) {
    const marks = this.#marks();
    if (!marks[index]) return;
    marks[index].checked = true;
    Object.assign(byId("resume"), { hidden: false, textContent: `Go to ${index + 1} of ${marks.length}` });
  }

  // across replaces the result. The mark stays if its picture does.
  across(replace) {
    const pictureOf = (mark) => mark?.nextElementSibling.src;
    const marked = this.#marked();
    const picture = pictureOf(this.#marks()[marked]);
    replace();
    this.#unfold();
    if (picture && picture == pictureOf(this.#marks()[marked])) this.#mark(marked);
  }

  // fold notes the reader's choice for a fold.
  fold(details, open) {
    this.#folds[details.id] = open;
    this.save();
  }

  // unfold applies those choices.
  #unfold() {
    for (const details of document.querySelectorAll("details[id]")) details.open = this.#folds[details.id] ?? details.open;
  }

  save() {
    if (!this.#settled) return;
    const boxes = this.#landmarks().map((landmark) => landmark.getBoundingClientRect());
    const landmark = boxes.findLastIndex((box) => box.height > 0 && box.top <= 0);
    const past = landmark < 0 ? 0 : -boxes[landmark].top / boxes[landmark].height;
    keep(this.#key, { folds: this.#folds, mark: this.#marked(), landmark, past });
  }

  // settle starts to follow the reader from where they are.
  settle() {
    this.#settled = true;
    this.save();
  }

  // resume goes back to the kept place, once the pictures have their sizes.
  async resume() {
    const { mark, landmark, past } = recall(this.#key) ?? {};
    await Promise.all([...document.images].map((image) => image.complete || new Promise((done) => (image.onload = image.onerror = done))));
    if (this.#settled) return;
    this.#mark(mark);
    const box = this.#landmarks()[landmark]?.getBoundingClientRect();
    if (box) scrollBy(0, box.top + past * box.height);
    this.settle();
  }
}
