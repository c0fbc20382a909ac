// A control that is drawn anew keeps the focus. htmx sees only to those that have an id and are in no fold.

const MARKS = ["hx-vals", "href", "name", "data-pick", "data-opens"];

let focused = null;

const marksOf = (control) =>
  control.id || JSON.stringify([control.parentElement.closest("[id]")?.id, ...MARKS.map((name) => control.getAttribute(name))]);

document.addEventListener("focusin", ({ target }) => (focused = { control: target, marks: marksOf(target) }));
document.addEventListener("pointerdown", () => (focused = null));

document.addEventListener("htmx:load", ({ target }) => {
  if (!focused || focused.control.isConnected || document.activeElement !== document.body) return;
  const twin = [...target.querySelectorAll(focused.control.tagName)].find((each) => marksOf(each) === focused.marks);
  twin?.focus({ preventScroll: true });
});
