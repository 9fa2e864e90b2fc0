// While statuses are being checked, this brings each into the elements marked data-follow.
(async () => {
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

  while (document.querySelector("[data-checking]")) {
    await new Promise((resume) => setTimeout(resume, pause));
    const reply = await fetch(location.href).then((response) => response.text(), () => null);
    if (reply === null) continue; // the server may be starting again
    const page = new DOMParser().parseFromString(reply, "text/html");
    if (!page.querySelector("[data-follow]")) return location.reload(); // to show why nothing can run
    for (const element of document.querySelectorAll("[data-follow]")) update(element, page.getElementById(element.id) ?? element);
  }
})();
