// Who is selected. Cards, folds, tokens and the action form all show and change this one set.

import { find, on } from "./dom.js";
import { onDone } from "./requests.js";

const picked = new Set();

const all = (selector) => [...document.querySelectorAll(selector)];
const namesOf = (element) => JSON.parse(element.dataset.pick);

export const selection = () => [...picked];

function paint() {
  const present = new Set(all("#cast [data-pick], #action [data-pick]").flatMap(namesOf));
  for (const name of picked) if (!present.has(name)) picked.delete(name);
  for (const element of all("[data-pick]")) {
    const names = namesOf(element);
    const count = names.filter((name) => picked.has(name)).length;
    if (element.matches("input")) {
      element.checked = count === names.length;
      element.indeterminate = count > 0 && count < names.length;
    } else element.setAttribute("aria-pressed", count === names.length);
  }
  for (const list of all("[data-picked-names]")) list.textContent = selection().join(", ");
  for (const count of all("[data-picked-count]")) count.textContent = picked.size;
  find("#selection")?.toggleAttribute("hidden", !picked.size);
}

function changed() {
  paint();
  find("#action .picker")?.dispatchEvent(new Event("input", { bubbles: true })); // for the odds
}

export function toggle(element) {
  const names = namesOf(element);
  const wereAll = names.every((name) => picked.has(name));
  for (const name of names) picked[wereAll ? "delete" : "add"](name);
  changed();
}

export function unselect() {
  picked.clear();
  changed();
}

// Before any other listener reads the form.
document.addEventListener("input", ({ target }) => target.matches("input[data-pick]") && toggle(target), true);
on("click", "button[data-pick]", toggle);
on("click", "[data-unselect]", unselect);
on("htmx:configRequest", "[data-for-the-selected]", (_, { detail }) => (detail.parameters.picked = selection()));
document.addEventListener("htmx:load", paint);

// One that was left standing would join the next selection unnoticed.
onDone("form:has(.picker), [data-for-the-selected]", unselect);
