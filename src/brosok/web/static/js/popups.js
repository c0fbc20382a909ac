// Menus and notices close on Esc, and give the focus back. A menu also closes when its user turns to anything else.

import { find, on } from "./dom.js";
import { closeFold } from "./swaps.js";

const openMenus = () => [...document.querySelectorAll(".menu[open]")];

function close(menu) {
  if (menu.contains(document.activeElement) || document.activeElement.matches("body, [tabindex='-1']")) {
    menu.querySelector("summary").focus({ preventScroll: true });
  }
  closeFold(menu);
}

export const closeMenus = () => openMenus().forEach(close);

const closeAllBut = (element) => openMenus().filter((menu) => !menu.contains(element)).forEach(close);

document.addEventListener("click", ({ target }) => closeAllBut(target));
document.addEventListener("keyup", ({ key, target }) => key === "Tab" && closeAllBut(target));

let asker = null;

// A notice is the last thing on the page, so the focus is brought to one that has answers to choose from.
on("htmx:afterSwap", "#notice", (notice) => {
  if (!notice.querySelector("[hx-post]") || notice.contains(document.activeElement)) return;
  asker = document.activeElement;
  notice.focus({ preventScroll: true });
});

function giveTheFocusBack() {
  if (find("#notice").contains(document.activeElement)) asker?.focus({ preventScroll: true });
  asker = null;
}

function dismiss() {
  giveTheFocusBack();
  find("#notice").replaceChildren();
}

on("click", "[data-dismiss]", dismiss);
on("htmx:beforeSend", "#notice [hx-post]", giveTheFocusBack);

document.addEventListener("keydown", ({ key }) => {
  if (key !== "Escape") return;
  closeMenus();
  dismiss();
});
