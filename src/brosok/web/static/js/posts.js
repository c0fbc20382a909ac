// The mark of a published post goes where the copy ended, though the page has been updated or reloaded since.

import { on } from "./dom.js";

const KEY = `copied${document.body.dataset.table}${new URLSearchParams(location.search).get("place") ?? ""}`;

const remember = (element) => localStorage.setItem(KEY, element.closest("[data-ends-at]").dataset.endsAt);

on("click", "[data-ends-at] [data-copy]", remember);
on("copy", "[data-ends-at] textarea", remember);

on("htmx:configRequest", "[data-marked-at]", (button, { detail }) => {
  const copied = Number(localStorage.getItem(KEY));
  if (copied <= Number(button.dataset.markedAt)) return; // that copy is of an earlier post
  detail.path = detail.path.replace(/\d+$/, (shown) => Math.min(copied, shown));
});
