// The keyboard keeps its place when the page is drawn anew. htmx sees only to controls that have an id and are in no fold.

const MARKS = ["hx-vals", "href", "name", "aria-label"];

let focused = null;

function marksOf(control) {
  const stated = MARKS.map((name) => control.getAttribute(name));
  return control.id || JSON.stringify([control.parentElement.closest("[id]")?.id, stated, control.dataset]);
}

/** The ids of an element and of all that hold it, the innermost first. */
const idsAround = (element) => (element ? [element.id, ...idsAround(element.parentElement)].filter(Boolean) : []);

document.addEventListener("focusin", ({ target }) => {
  focused = { control: target, marks: marksOf(target), around: idsAround(target) };
});
document.addEventListener("pointerdown", () => (focused = null));

function takesFocus(element) {
  element?.focus({ preventScroll: true });
  return element === document.activeElement;
}

/** A control that is gone leaves the focus to what held it, and not to a neighbour that a second Enter would press. */
function refocus() {
  if (!focused || focused.control.isConnected || document.activeElement !== document.body) return;
  const { control, marks, around } = focused;
  if (takesFocus([...document.querySelectorAll(control.tagName)].find((each) => marksOf(each) === marks))) return;
  for (const holder of around.map((id) => document.getElementById(id)).filter((each) => each?.offsetHeight)) {
    if (holder.tabIndex < 0) holder.tabIndex = -1;
    if (takesFocus(holder)) return;
  }
}

new MutationObserver(refocus).observe(document.body, { childList: true, subtree: true });
