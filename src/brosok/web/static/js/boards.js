// A board's button opens the action form with some of its fields filled in.

import { on } from "./dom.js";

let wanted = null;

on("click", "[data-opens][data-with]", ({ dataset }) => (wanted = { verb: dataset.opens, values: JSON.parse(dataset.with) }));

on("htmx:load", "#action form", (form, { target }) => {
  if (target !== form || form.elements.verb?.value !== wanted?.verb) return;
  const { values } = wanted;
  wanted = null;
  for (const [name, value] of Object.entries(values)) {
    form.elements[name].value = value;
    form.elements[name].dispatchEvent(new Event("input", { bubbles: true }));
  }
});
