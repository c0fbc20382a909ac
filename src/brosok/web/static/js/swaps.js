// What a part of the page keeps when it is drawn anew: open folds, scrolling, drafts and the caret.

import { on } from "./dom.js";
import { restoreDrafts } from "./drafts.js";
import { onDone } from "./requests.js";

const CURRENT_IN_A_STRIP = ":is(.places, .masthead nav, .sliding) [aria-current]";

const folds = new Map();
const scrolled = new Map();

on("click", "details[id] > summary", ({ parentElement: fold }, { target }) => {
  if (!target.closest("label, button")) folds.set(fold.id, !fold.open);
});
document.addEventListener("scroll", ({ target }) => target.id && scrolled.set(target.id, target.scrollTop), true);

on("click", "[data-unfolds]", (button) => folds.set(button.dataset.unfolds, true));

export function closeFold(fold) {
  fold.open = false;
  folds.delete(fold.id);
}

let typedIn = null;
on("input", ":is(input:not([type=checkbox], [type=file]), textarea)[id]", (field) => (typedIn = field));
onDone("form", () => (typedIn = null));

/** htmx has moved the focus to the field that took the place of the one being typed in. */
function goOnTyping() {
  const field = document.activeElement;
  if (!typedIn || typedIn.isConnected || field.id !== typedIn.id) return;
  if (field.form?.dataset.subject !== typedIn.form?.dataset.subject) return field.blur(); // it was for another
  field.value = ""; // a number has no caret to set, but a new value leaves it at the end
  field.value = typedIn.value;
  if (typedIn.selectionStart !== null) field.setSelectionRange(typedIn.selectionStart, typedIn.selectionEnd);
  typedIn = field;
}

function restore(root) {
  restoreDrafts(root);
  goOnTyping();
  for (const [id, isOpen] of folds) document.getElementById(id)?.toggleAttribute("open", isOpen);
  for (const board of root.querySelectorAll(".board, #declared, [data-scrolls]")) board.scrollTop = scrolled.get(board.id) ?? 0;
  for (const time of root.querySelectorAll("time")) time.textContent = local(new Date(time.dateTime), "dated" in time.dataset);
  for (const current of root.querySelectorAll(".order [aria-current]")) current.parentElement.scrollTop = current.offsetTop - 30;
  for (const current of root.querySelectorAll(CURRENT_IN_A_STRIP)) {
    const list = current.parentElement;
    list.scrollLeft += current.getBoundingClientRect().left - list.getBoundingClientRect().left - 60;
  }
}

function local(date, isDated) {
  const day = !isDated && date.toDateString() === new Date().toDateString() ? {} : { day: "numeric", month: "short" };
  const year = date.getFullYear() === new Date().getFullYear() ? {} : { year: "numeric" };
  return date.toLocaleString(document.documentElement.lang, { ...year, ...day, hour: "2-digit", minute: "2-digit" });
}

document.addEventListener("htmx:load", ({ target }) => restore(target));
restore(document);
