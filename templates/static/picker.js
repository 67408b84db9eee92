// Choosing a bid. The form works without this, which keeps the choice legal and shows it on the button.

import { find, findAll } from "./dom.js";

/**
 * Follows a choice. A number that the player chose stays while it is legal, and otherwise the lowest is chosen for them.
 * @param {HTMLFormElement} picker
 * @param {HTMLInputElement} touched
 */
export function choose(picker, touched) {
  if (touched.name === "quantity") picker.dataset.wanted = touched.value;
  const [face] = findAll(picker, "[name=face]:checked");
  if (!face) return;
  const least = Number(face.dataset.least);
  const quantity = Math.max(least, Number(picker.dataset.wanted ?? 0));
  for (const label of findAll(picker, ".quantities label")) label.hidden = Number(label.textContent) < least;
  Object.assign(find(picker, `[name=quantity][value="${quantity}"]`), { checked: true });
  if (quantity === least) find(picker, ".quantities").scrollLeft = 0;
  const die = find(picker, "[name=face]:checked + *").innerHTML;
  find(picker, ".chosen").innerHTML = `<span class="bid">${quantity}<span class="times">×</span>${die}</span>`;
}
