// A tap on an answer gives the corrected command, so the form that was refused is done with too.

import { find } from "./dom.js";

let refused = null;

document.addEventListener("htmx:beforeRequest", ({ detail: { xhr, elt, requestConfig } }) => {
  if (requestConfig.verb !== "post" || elt.matches("[data-only-asks]")) return;
  if (!elt.matches("[data-answer]")) refused = elt;
  else xhr.addEventListener("load", () => xhr.status < 400 && finish());
});

function finish() {
  const form = refused?.isConnected ? refused : refused?.matches("[data-acts]") && find("form[data-acts]");
  if (!form) return;
  for (const field of form.querySelectorAll("[data-once]")) field.value = "";
  form.dispatchEvent(new Event("done", { bubbles: true }));
}
