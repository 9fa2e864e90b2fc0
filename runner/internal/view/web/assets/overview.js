// The front page works without this. It brings in each status as it is found,
// and keeps what the reader has unfolded, through that and through a reload.
(() => {
  const pause = 1000;

  // update makes a node like a fresh one by changing only what differs, so that focus, folds and the unfolded day stay.
  function update(node, fresh) {
    if (node.isEqualNode(fresh)) return;
    if (!(node instanceof Element) || node.nodeName !== fresh.nodeName || node.id !== fresh.id) return node.replaceWith(fresh);
    for (const name of new Set([...node.getAttributeNames(), ...fresh.getAttributeNames()])) {
      if (name === "open") continue;
      if (fresh.hasAttribute(name)) node.setAttribute(name, fresh.getAttribute(name));
      else node.removeAttribute(name);
    }
    const [children, wanted] = [[...node.childNodes], [...fresh.childNodes]];
    wanted.forEach((child, i) => (children[i] ? update(children[i], child) : node.append(child)));
    children.slice(wanted.length).forEach((child) => child.remove());
  }

  const folds = () => [...document.querySelectorAll("details[id]")];
  const unfold = () => folds().forEach((fold) => (fold.open ||= history.state?.unfolded?.includes(fold.id)));
  const remember = () => history.replaceState({ unfolded: folds().filter((fold) => fold.open).map((fold) => fold.id) }, "");

  async function follow() {
    while (document.querySelector("[data-checking]")) {
      await new Promise((resume) => setTimeout(resume, pause));
      const reply = await fetch("/").then((response) => response.text(), () => null);
      if (reply === null) continue; // the server may be starting again
      const page = new DOMParser().parseFromString(reply, "text/html");
      if (!page.querySelector("main.front")) return location.reload(); // to show why nothing can run
      for (const part of ["header.front", "main.front"]) update(document.querySelector(part), page.querySelector(part));
      unfold();
    }
  }

  unfold();
  addEventListener("toggle", remember, true);
  addEventListener("hashchange", remember);
  follow();
})();
