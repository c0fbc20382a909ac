// Making each press count once, and telling the page when something has been done.

import { find, on } from "./dom.js";

const DOUBLE_CLICK_MS = 450;
const NOTICE_MS = 6000;

const newKey = () => crypto.getRandomValues(new Uint32Array(4)).join("-");

// It changes only once the server has answered, so a request that is sent again acts once.
let key = newKey();
let lastPress = { label: null, time: 0 };

// The first click may be answered, and its button drawn anew, before the second one lands.
document.addEventListener(
  "click",
  (event) => {
    const button = event.target.closest("button[hx-post], form[hx-post]:not([data-repeats]) button:not([type=button])");
    if (!button || !event.detail) return;
    const press = { label: button.getAttribute("hx-vals") ?? button.textContent, time: event.timeStamp };
    if (event.detail > 1 || (press.label === lastPress.label && press.time - lastPress.time < DOUBLE_CLICK_MS)) {
      event.preventDefault();
      event.stopPropagation();
    }
    lastPress = press;
  },
  true,
);

document.addEventListener("htmx:configRequest", ({ detail }) => {
  if (detail.verb === "post") detail.headers["Idempotency-Key"] = key;
});

document.addEventListener("htmx:beforeSwap", ({ detail }) => {
  // An error page that is not ours comes from a proxy, and says nothing of whether the request arrived.
  if (detail.isError && !detail.xhr.getResponseHeader("HX-Retarget")) detail.shouldSwap = false;
});

document.addEventListener("htmx:beforeOnLoad", ({ detail: { xhr, elt, requestConfig } }) => {
  if (requestConfig.verb !== "post" || elt.matches("[data-only-asks]")) return;
  if (xhr.status >= 500) return sayUnsent();
  if (requestConfig.headers["Idempotency-Key"] === key) key = newKey();
  if (xhr.status >= 400) return;
  find("#notice").replaceChildren();
  if (elt.matches("[data-clears]")) for (const field of elt.querySelectorAll("[data-once]")) field.value = "";
  elt.dispatchEvent(new Event("done", { bubbles: true }));
  htmx.trigger(document.body, "changed");
});

document.addEventListener("htmx:sendError", ({ detail }) => {
  if (detail.requestConfig.verb === "post") sayUnsent();
});

function sayUnsent() {
  find("#notice").replaceChildren(find("#unsent").content.cloneNode(true));
}

on("htmx:afterSwap", "#notice", (notice) => {
  const done = notice.querySelector(".done");
  if (done) setTimeout(() => done.matches(":hover") || done.remove(), NOTICE_MS);
});
on("click", "[data-dismiss]", () => find("#notice").replaceChildren());
document.addEventListener("keydown", (event) => event.key === "Escape" && find("#notice").replaceChildren());
