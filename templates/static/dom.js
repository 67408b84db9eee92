// Finds the elements that the templates promise, and changes their words.

/**
 * The first match, which must exist.
 * @param {ParentNode} root
 * @param {string} selector
 */
export function find(root, selector) {
  const element = root.querySelector(selector);
  if (!element) throw new Error(`the page has no ${selector}`);
  return /** @type {HTMLElement} */ (element);
}

/**
 * Every match, in the order of the page.
 * @param {ParentNode} root
 * @param {string} selector
 */
export function findAll(root, selector) {
  return /** @type {HTMLElement[]} */ ([...root.querySelectorAll(selector)]);
}

/**
 * Sets an element's words only if they differ, since a screen reader would read the same ones out again.
 * @param {HTMLElement} element
 * @param {string} [words]
 */
export function say(element, words = "") {
  if (element.textContent !== words) element.textContent = words;
}
