// Choosing a picture, or taking one with a phone's camera. It is sent as soon as it is chosen.

import { find, on } from "./dom.js";
import { onDone } from "./requests.js";
import { closeFold } from "./swaps.js";

let meant = null; // where it goes, and with which fields

on("click", "[data-uploads]", (button) => {
  if (!button.form.reportValidity()) return;
  meant = { address: button.dataset.uploads, values: htmx.values(button.form) };
  const field = find("#picture-upload input");
  field.toggleAttribute("capture", button.matches(".camera"));
  field.value = ""; // or the same file could not be chosen twice
  field.click();
});

on("change", "#picture-upload", (form, { target }) => {
  if (!target.files.length) return;
  find("#notice").replaceChildren(form.querySelector("template").content.cloneNode(true));
  const request = { source: form, target: "#notice", swap: "innerHTML", values: meant.values };
  htmx.ajax("post", meant.address, request).catch(() => {});
});

// Before there is an image, the width has nothing to be set on, and Enter goes on to choose one.
on("submit", "#map-image form:not([hx-post])", (form, event) => {
  event.preventDefault();
  form.querySelector("[data-uploads]").click();
});

onDone("#picture-upload, #map-image *", () => document.querySelectorAll("#map-image").forEach(closeFold));
