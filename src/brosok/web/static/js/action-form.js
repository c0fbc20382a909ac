// The action form. The server draws it anew from its own fields whenever they or the table change.

import { headersFor, NOTHING, patched } from "./deltas.js";
import { find, isBeingEdited, on } from "./dom.js";
import { keptFields } from "./drafts.js";
import { lost } from "./live.js";
import { markStale } from "./parts.js";
import { onDone } from "./requests.js";
import { selection, unselect } from "./selection.js";
import { closeFold } from "./swaps.js";

const fields = () => find("#action form").elements;

export const refreshForm = () => htmx.trigger("#action", "stale");

/** Who acts, by which verb, at whom and among whom. */
function premises(root) {
  const stated = [...root.querySelectorAll("[data-premise]")].map((each) => each.value);
  return JSON.stringify([root.querySelector("form")?.dataset.subject, ...stated]);
}

/** A form that its user has begun is not given up for a suggestion, and a reload returns to its verb. */
function setBegun(isBegun) {
  fields().begun.value = isBegun ? "1" : "";
  const { verb, together, amending } = fields();
  history.replaceState(isBegun && !amending ? { verb: verb.value, together: together.value } : null, "");
}

let held = NOTHING;
let isReset = false;
let toAmend = null;

// A request replaces the one before it, so its answer is a delta from the form that is still held.
on("htmx:beforeSwap", "#action", (action, { target, detail }) => {
  if (target !== action) return;
  if (detail.isError) return tryLater();
  held = patched(held, JSON.parse(detail.serverResponse));
  detail.serverResponse = held.text;
  // Someone who is typing keeps their form, unless what it is about has changed.
  const fresh = new DOMParser().parseFromString(held.text, "text/html");
  if (isBeingEdited(action) && !isReset && premises(action) === premises(fresh)) {
    detail.shouldSwap = false;
    htmx.trigger("#action form", "input"); // for the odds
  }
  isReset = false;
});

on("htmx:sendError", "#action", (action, { target }) => target === action && tryLater());

function tryLater() {
  markStale(find("#turns")); // the form is fetched again with it
  lost();
}

on("htmx:configRequest", "#action", (action, { target, detail: { headers, parameters } }) => {
  if (target !== action) return;
  Object.assign(headers, headersFor(held));
  parameters.picked = selection();
  if (!find("#action form") && history.state) Object.assign(parameters, history.state, { begun: "1" });
  if (toAmend !== null) {
    for (const name of Object.keys(parameters)) delete parameters[name];
    parameters.amending = toAmend;
  }
  // Drafts stay in the browser: a pasted document would not fit in an address.
  for (const field of keptFields(action)) if (field.value !== field.defaultValue) delete parameters[field.name];
});

let subject;

on("htmx:load", "#action form", (form) => {
  setBegun(fields().begun.value);
  // Nobody should act for another without having seen the name.
  if (subject && subject !== form.dataset.subject) form.querySelector(".actor")?.scrollIntoView({ block: "nearest" });
  subject = form.dataset.subject;
});

on("input", "#action [name]", (field) => {
  setBegun(true);
  const wouldBeOverwritten = find("#action").matches(".htmx-request");
  if (wouldBeOverwritten || field.matches("[data-reshapes]")) refreshForm();
});

/** Open the form of an entry's action or, with no number, go back to the usual one. */
export function amend(number) {
  toAmend = number;
  isReset = true;
  refreshForm();
}

on("htmx:afterSwap", "#action", (action, { target }) => {
  if (target !== action || toAmend === null) return;
  toAmend = null;
  find("#action :is(select, input:not([type=hidden]), button)")?.focus();
});

on("keydown", "#action form:has([name=amending])", (_, { key }) => key === "Escape" && amend(""));

export function openForm(verb, together = fields().together.value) {
  toAmend = null;
  fields().amending?.remove();
  if (together !== fields().together.value) fields().shown.value = "";
  fields().verb.value = verb;
  fields().together.value = together;
  setBegun(true);
  refreshForm();
}

/** The foot lies over the fields, and grows with what it has to say. */
function uncover(field) {
  const foot = find("#action .commit");
  if (!foot || foot.contains(field)) return;
  field.style.scrollMarginBottom = `${foot.offsetHeight + 8}px`;
  field.scrollIntoView({ block: "nearest" });
}

on("keyup", "#action form :focus", uncover);

let isJustChosen = false; // the verb, so that its first field has yet to be seen

on("htmx:afterSwap", "#action .commit", () => {
  const field = isBeingEdited(find("#action")) ? document.activeElement : isJustChosen && find("#action .fields label");
  if (field) uncover(field);
});
for (const name of ["pointerdown", "keydown", "wheel"]) on(name, "#action", () => (isJustChosen = false));

on("click", "[data-verb]", (button) => {
  isJustChosen = true;
  openForm(button.dataset.verb);
});

on("click", "[data-together]", (button) => openForm(fields().verb.value, button.dataset.together));

on("click", "[data-fills]", (button) => {
  const field = document.getElementById(button.dataset.fills);
  field.value = field.value === button.textContent ? "" : button.textContent;
  field.dispatchEvent(new Event("input", { bubbles: true }));
});

/** In another place the same names may be other people's. */
export function startAfresh() {
  unselect();
  if (!find("#action form") || fields().amending || isBeingEdited(find("#action"))) return;
  setBegun(false);
  for (const name of ["shown", "together", "turn"]) fields()[name].value = "";
}

// Only who acts, what they do and to whom carry over to the next command.
onDone("[data-acts]", (sent) => {
  if (sent.elements.amending) return amend("");
  if (fields().amending) return;
  isReset = true;
  setBegun(false);
  fields().shown.value = fields().together.value = "";
  document.querySelectorAll("#picker, #waits, #readiness").forEach(closeFold);
  fields().secret.checked = false;
  if (fields().later) fields().later.value = "";
  if (!find("#action .commit button:focus")) find("#commit").focus({ preventScroll: true });
  refreshForm();
});
