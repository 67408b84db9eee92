// Choosing a bid. The form works without this, which keeps the choice legal and shows it on the button.

import { find, findAll } from "./dom.js";

/** @param {HTMLFormElement} picker */
export function choose(picker) {
  const [face] = findAll(picker, "[name=face]:checked");
  if (!face) return;
  const quantity = /** @type {RadioNodeList | HTMLInputElement} */ (picker.elements.namedItem("quantity"));
  const least = Number(face.dataset.least);
  if (!picker.querySelector("[name=quantity]:checked") || Number(quantity.value) < least) {
    Object.assign(find(picker, `[name=quantity][value="${least}"]`), { checked: true });
    find(picker, ".quantities").scrollLeft = 0;
  }
  const die = findAll(picker, "[name=face]:checked ~ *").map((each) => each.outerHTML).join("");
  find(picker, ".chosen").innerHTML = `<span class="bid">${Number(quantity.value)}<span class="times">×</span>${die}</span>`;
}
