export const find = (selector) => document.querySelector(selector);

/** Handle an event on any element that fits the selector, present or future. */
export function on(type, selector, handle) {
  document.addEventListener(type, (event) => {
    const element = event.target.closest?.(selector);
    if (element) handle(element, event);
  });
}

/** Whether the user is in the middle of filling in something inside this element. */
export const isBeingEdited = (element) =>
  element.contains(document.activeElement) &&
  document.activeElement.matches("input:not([type=checkbox]), textarea");
