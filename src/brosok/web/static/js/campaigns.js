// The first page's list is drawn anew after each change, and the keyboard's focus must not fall to the page's top.

import { find, on } from "./dom.js";

let menu = null;

on("htmx:beforeRequest", "#campaigns [hx-post]", (sender) => (menu = sender.closest(".menu")?.firstElementChild.id ?? ""));

on("htmx:afterSettle", "#campaigns", (_, { target }) => {
  if (menu === null || target.id !== "campaigns") return;
  const same = document.getElementById(menu);
  (same?.checkVisibility() ? same : find("#campaigns h2")).focus();
  menu = null;
});
