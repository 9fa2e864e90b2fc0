
// The reader's place: the folds that they opened or closed, the picture that they marked and
// how far they have scrolled. That is measured from a landmark, so it holds at another width.
class Place {
  #key;
  #folds;
  #mark; // the index and the digest of a picture; it outlasts any result that lacks that picture
  #settled = false; // until the result is back, scrolling says nothing of the reader

  constructor(key) {
    this.#key = key;
    this.#folds = recall(key)?.folds ?? { format: matchMedia("(min-width: 46.01rem)").matches };
    this.#mark = recall(key)?.mark;
    history.scrollRestoration = "manual";

    let timer;
    addEventListener("scroll", () => (timer ??= setTimeout(() => ((timer = null), this.save()), 100)));
    addEventListener("pagehide", () => this.save());
    document.addEventListener("visibilitychange", () => this.save());
    document.addEventListener("click", ({ target }) => {
      const fold = target.closest("summary")?.parentElement;
      if (fold?.id) this.fold(fold, !fold.open);
      if (target.id == "resume") this.#marks()[this.#mark.index].parentElement.scrollIntoView({ block: "center" });
    });
    byId("result").addEventListener("change", ({ target }) => {
      this.#mark = { index: this.#marks().indexOf(target), digest: this.#digest(target) };
      this.#showMark();
      this.save();
    });
  }

  #marks = () => [...byId("result").querySelectorAll("[name=mark]")];
  #landmarks = () => [...document.querySelectorAll("main, #solve, #result, #result details, #result figure")];
  #digest = (mark) => [...mark.nextElementSibling.src].reduce((sum, char) => (sum * 31 + char.charCodeAt()) | 0, 0);

  #showMark() {
    const marks = this.#marks();
    const { index, digest } = this.#mark ?? {};
    if (!marks[index] || this.#digest(marks[index]) != digest) return;
    marks[index].checked = true;
    Object.assign(byId("resume"), { hidden: false, textContent: `Go to ${index + 1} of ${marks.length}` });
  }

  // apply gives a new result the reader's folds and mark.
  apply() {
    for (const fold of document.querySelectorAll("details[id]")) fold.open = this.#folds[fold.id] ?? fold.open;
    this.#showMark();
  }

  // fold notes the reader's choice for a fold.
  fold(details, open) {
    this.#folds[details.id] = open;
    this.save();
  }

  save() {
    if (!this.#settled) return;
    const boxes = this.#landmarks().map((landmark) => landmark.getBoundingClientRect());
    const landmark = boxes.findLastIndex((box) => box.height > 0 && box.top <= 0);
    const past = landmark < 0 ? 0 : -boxes[landmark].top / boxes[landmark].height;
    keep(this.#key, { folds: this.#folds, mark: this.#mark, landmark, past });
  }

  // settle starts to follow the reader from where they are.
  settle() {
    this.#settled = true;
    this.save();
  }

  // resume goes back to the kept place, once the pictures have their sizes.
  async resume() {
    const { landmark, past } = recall(this.#key) ?? {};
    await picturesLoaded();
    if (this.#settled) return;
    const box = this.#landmarks()[landmark]?.getBoundingClientRect();
    if (box) scrollBy(0, box.top + past * box.height);
    this.settle();
  }
}

const picturesLoaded = () => Promise.all([...document.images].map((image) => image.complete ||
  new Promise((done) => ["load", "error"].forEach((event) => image.addEventListener(event, done)))));
