// Making each press count once, and telling the page when something has been done.

import { find, on } from "./dom.js";

const DOUBLE_CLICK_MS = 450;
const NOTICE_MS = 6000;

const newKey = () => crypto.getRandomValues(new Uint32Array(4)).join("-");

// It changes only once the server has answered, so a request that is sent again acts once.
let key = newKey();
let lastPress = { label: null, time: 0 };

// A button in a refusal finishes what the refused form began.
let lastRefused = null;
const answerTo = new WeakMap();

// The first click may be answered, and its button drawn anew, before the second one lands.
document.addEventListener(
  "click",
  (event) => {
    const button = event.target.closest("button[hx-post], form[hx-post]:not([data-repeats]) button:not([type=button], [type=reset])");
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

// Whoever has typed since is not in the middle of a double click.
document.addEventListener("input", ({ isTrusted }) => isTrusted && (lastPress.label = null));

document.addEventListener("htmx:configRequest", ({ detail }) => {
  if (detail.verb !== "post") return;
  detail.headers["Idempotency-Key"] = key;
  const place = find("[data-place]")?.dataset.place;
  if (place !== undefined && !detail.elt.matches(".place")) detail.headers["Brosok-Place"] = encodeURIComponent(place);
});

document.addEventListener("htmx:beforeSwap", ({ detail }) => {
  // An error page that is not ours comes from a proxy, and says nothing of whether the request arrived.
  if (detail.isError && !detail.xhr.getResponseHeader("HX-Retarget")) detail.shouldSwap = false;
});

/** Handle the acceptance of what an element has sent. By then a live update may have taken it off the page. */
export function onDone(selector, handle) {
  document.addEventListener("done", ({ detail: sender }) => sender.matches(selector) && handle(sender));
}

// The listeners go on the sender itself, as events no longer reach the document from one that was replaced.
document.addEventListener("htmx:beforeSend", ({ target, detail }) => {
  if (detail.requestConfig.verb !== "post" || target.matches("[data-only-asks]")) return;
  if (target.matches("[data-answer]")) answerTo.set(target, lastRefused);
  target.addEventListener("htmx:beforeOnLoad", answered);
  target.addEventListener("htmx:sendError", answered);
});

function answered({ target, currentTarget, detail: { xhr, requestConfig } }) {
  if (target !== currentTarget) return;
  if (!xhr.status || xhr.status >= 500) return sayUnsent();
  if (requestConfig.headers["Idempotency-Key"] === key) key = newKey();
  const sender = answerTo.get(target) ?? target;
  lastRefused = xhr.status >= 400 ? sender : null;
  if (lastRefused) return revert(sender);
  find("#notice").replaceChildren();
  document.dispatchEvent(new CustomEvent("done", { detail: sender }));
  htmx.trigger(document.body, "changed");
}

/** A control that shows what is in force does not go on showing what was refused. */
function revert(sender) {
  if (!sender.matches("[data-reverts]")) return;
  const shown = document.getElementById(sender.id) ?? sender; // a live update may have drawn it anew
  if (shown.matches("form")) shown.reset();
  else shown.selectedIndex = 0;
}

function sayUnsent() {
  find("#notice").replaceChildren(find("#unsent").content.cloneNode(true));
}

on("htmx:afterSwap", "#notice", (notice) => {
  const done = notice.querySelector(".done");
  if (done) setTimeout(() => done.matches(":hover") || done.remove(), NOTICE_MS);
});
