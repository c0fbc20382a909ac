// What was typed and not yet accepted outlives a redraw, a reload and a closed tab.
//
// A named field is kept if it or something around it has `data-draft`, whose value says what the text is about:
// the same field comes back only under the same value, at the same seat of the same campaign.

import { on } from "./dom.js";
import { draftAt, forget, save } from "./draft-store.js";
import { onDone } from "./requests.js";

const FIELD = ":is([data-draft], [data-draft] *):is(input, textarea, select)[name]:not([type=hidden], [type=file])";

const isTick = (field) => field.type === "checkbox";
const valueOf = (field) => (isTick(field) ? field.checked : field.value);

export const keptFields = (root) => (root.matches?.(FIELD) ? [root] : [...root.querySelectorAll(FIELD)]);

function keyOf(field) {
  const owner = field.closest("[data-draft]");
  const place = isTick(field) ? field.value : keptFields(owner).filter(isLike(field)).indexOf(field);
  const { table, seat } = document.body.dataset;
  return JSON.stringify([table, seat, owner.dataset.draft, field.name, place]);
}

const isLike = (field) => (other) => other.name === field.name && other.type === field.type;

export const keep = (field) => save(keyOf(field), valueOf(field));

export const forgetDrafts = (form) => forget(keptFields(form).map(keyOf));

function put(field, value) {
  const isOnOffer = !field.options || [...field.options].some((option) => option.value === value);
  if (isOnOffer) field[isTick(field) ? "checked" : "value"] = value;
}

function usual(field) {
  if (field.options) return (field.querySelector("[selected]") ?? field.options[0])?.value;
  return isTick(field) ? field.defaultChecked : field.defaultValue;
}

/** For whatever follows a form, such as its odds. */
const announce = (form) => form.dispatchEvent(new Event("input", { bubbles: true }));

export function restoreDrafts(root) {
  for (const field of keptFields(root)) {
    const draft = draftAt(keyOf(field));
    if (draft === undefined || draft === valueOf(field)) continue;
    put(field, draft);
    field.closest("details")?.toggleAttribute("open", true);
    if (field.form) announce(field.form);
  }
}

on("input", FIELD, keep);

const sent = new WeakMap();
on("htmx:beforeSend", "form", (form, { target }) => {
  if (target === form) sent.set(form, new Map(keptFields(form).map((field) => [keyOf(field), valueOf(field)])));
});

// The form may have been drawn anew in the meantime, and its user may have gone on typing.
onDone("form", (form) => {
  const accepted = sent.get(form);
  forget(accepted.keys());
  for (const field of keptFields(document).filter((each) => accepted.has(keyOf(each)))) {
    const value = accepted.get(keyOf(field));
    if (value === valueOf(field)) put(field, usual(field));
    else {
      if (field.type === "text" && field.value.startsWith(value)) field.value = field.value.slice(value.length);
      keep(field);
    }
  }
});

on("reset", "[data-confirm-reset]", (form, event) => {
  if (!confirm(form.dataset.confirmReset)) return event.preventDefault();
  forgetDrafts(form);
  setTimeout(() => announce(form));
});

onDone("[data-signs-out]", () => forget());
