// What a part of the page keeps when it is drawn anew: open folds, scrolling, and what was being typed.

import { on } from "./dom.js";

const folds = new Map();
const scrolled = new Map();

on("click", "details[id] > summary", ({ parentElement: fold }) => folds.set(fold.id, !fold.open));
document.addEventListener("scroll", ({ target }) => target.id && scrolled.set(target.id, target.scrollTop), true);

let draft = null;
on("input", ":is(#cast, #sheets, #rules-text) input", ({ id, value }) => (draft = { id, value }));
on("done", "form", () => (draft = null));

function restore(root) {
  const field = draft && root.querySelector(`#${CSS.escape(draft.id)}:focus`);
  if (field) field.value = draft.value;
  for (const [id, isOpen] of folds) document.getElementById(id)?.toggleAttribute("open", isOpen);
  for (const board of root.querySelectorAll(".board")) board.scrollTop = scrolled.get(board.id) ?? 0;
  for (const time of root.querySelectorAll("time")) time.textContent = local(new Date(time.dateTime));
  for (const current of root.querySelectorAll(":is(.order, .masthead, .sliding) [aria-current]")) {
    const list = current.parentElement;
    list.scrollLeft += current.getBoundingClientRect().left - list.getBoundingClientRect().left - 60;
  }
}

function local(date) {
  const day = date.toDateString() === new Date().toDateString() ? {} : { day: "numeric", month: "short" };
  return date.toLocaleString(document.documentElement.lang, { ...day, hour: "2-digit", minute: "2-digit" });
}

document.addEventListener("htmx:load", ({ target }) => restore(target));
restore(document);
