// Brings what is on the page up to date, and leaves alone what has not changed. Results come from the phones at any moment,
// and must take away neither the focus nor a button that a finger is on. So these elements have no listeners of their own.

/** @param {Node} shown @param {Node} fresh */
function patchNode(shown, fresh) {
  if (shown.isEqualNode(fresh)) return;
  if (!(shown instanceof Element && fresh instanceof Element) || shown.tagName !== fresh.tagName) {
    shown.parentNode?.replaceChild(fresh, shown);
    return;
  }

  for (const name of shown.getAttributeNames()) {
    // Whether a fold is open is the reader's choice.
    if (!fresh.hasAttribute(name) && name !== "open") shown.removeAttribute(name);
  }
  for (const { name, value } of fresh.attributes) {
    if (shown.getAttribute(name) !== value) shown.setAttribute(name, value);
  }
  patch(shown, [...fresh.childNodes]);
}

/** @param {Element} parent @param {Node[]} children */
export function patch(parent, children) {
  const shown = [...parent.childNodes];
  for (const [index, child] of children.entries()) {
    if (index < shown.length) patchNode(shown[index], child);
    else parent.append(child);
  }
  for (const spare of shown.slice(children.length)) spare.remove();
}
