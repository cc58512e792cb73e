// Changing a page into a newer one, and leaving alone all that is the same. So the focus, the scroll
// position, open menus and typed text stay as they are.

/**
 * Two nodes with one key stand for the same thing. A button never turns into another under a finger.
 * @param {Node} node
 * @returns {string}
 */
function keyOf(node) {
  if (!(node instanceof Element)) return node.nodeName;
  const target = node.getAttribute("action")?.split("?")[0] ?? node.getAttribute("href");
  return node.id || `${node.nodeName} ${target ?? node.classList[0]}`;
}

/**
 * @param {Element} old
 * @param {Element} fresh
 * @param {string} kept Selects the elements that belong to the script.
 */
export function morph(old, fresh, kept) {
  if (old.matches(kept)) return;
  for (const name of old.getAttributeNames()) {
    if (name !== "open" && !fresh.hasAttribute(name)) old.removeAttribute(name);
  }
  for (const { name, value } of fresh.attributes) {
    if (name !== "open" && old.getAttribute(name) !== value) old.setAttribute(name, value);
  }
  let next = old.firstChild;
  for (const wanted of [...fresh.childNodes]) {
    const match = find(next, wanted);
    if (!match) {
      old.insertBefore(wanted, next);
      continue;
    }
    removeUpTo(next, match);
    next = match.nextSibling;
    if (match instanceof Element && wanted instanceof Element) morph(match, wanted, kept);
    else if (match.nodeValue !== wanted.nodeValue) match.nodeValue = wanted.nodeValue;
  }
  removeUpTo(next, null);
}

/**
 * @param {ChildNode | null} first
 * @param {Node} wanted
 * @returns {ChildNode | null}
 */
function find(first, wanted) {
  const key = keyOf(wanted);
  for (let node = first; node; node = node.nextSibling) {
    if (keyOf(node) === key) return node;
    // Text is not worth giving up an element for.
    if (!(wanted instanceof Element)) break;
  }
  return null;
}

/**
 * @param {ChildNode | null} first
 * @param {ChildNode | null} end
 */
function removeUpTo(first, end) {
  for (let node = first; node && node !== end; ) {
    const gone = node;
    node = node.nextSibling;
    gone.remove();
  }
}
