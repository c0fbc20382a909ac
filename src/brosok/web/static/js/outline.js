// A game's editor. One item is open, and one form at most, under which the page stands still.

import { find, on } from "./dom.js";
import { forgetDrafts } from "./drafts.js";
import { catchUp, fetchPartsFrom } from "./parts.js";
import { onDone } from "./requests.js";

const FORM = ".slot form";

const query = () => new URLSearchParams(location.search);
const listed = () => JSON.parse(find("#contents").dataset.keys);

let opener = null; // the id of the button whose form is open
let known = null; // the items that there were before a form was sent
let hasTurned = false; // to another item
let wasPressed = false; // a button, which may be gone with its item

function withQuery(name, value) {
  const changed = query();
  if (value) changed.set(name, value);
  else changed.delete(name);
  return `?${changed}`;
}

function closeForms(except = null) {
  for (const slot of document.querySelectorAll(".slot")) if (slot !== except) slot.replaceChildren();
}

function refresh() {
  closeForms();
  catchUp();
}

function leaveTheForm() {
  refresh();
  document.getElementById(opener)?.focus();
}

function showInTheList() {
  const current = find("#contents [aria-current]");
  if (!current) return;
  const [item, list] = [current, current.closest("ul")].map((each) => each.getBoundingClientRect());
  if (item.top < list.top || item.bottom > list.bottom) current.closest("ul").scrollTop += item.top - list.top;
}

function drawn() {
  // An item that has just been made or renamed is the one to work on.
  const made = known && listed().find((key) => !known.includes(key));
  known = null;
  if (made) {
    history.replaceState(null, "", withQuery("item", made));
    hasTurned = true;
    catchUp();
  } else if (hasTurned || (wasPressed && document.activeElement === document.body)) {
    showInTheList();
    (find("#opened.chosen") ?? find("#contents a"))?.focus({ preventScroll: !hasTurned });
    hasTurned = false;
  }
  wasPressed = false;
}

if (find(".outline")) {
  showInTheList();
  fetchPartsFrom({ address: () => location.href, isBusy: () => Boolean(find(`${FORM}, [data-asks].htmx-request`)), drawn });
  addEventListener("popstate", () => {
    find("#search").value = query().get("search") ?? "";
    refresh();
  });

  on("click", "a[data-item]", (link, event) => {
    if (event.ctrlKey || event.metaKey || event.shiftKey) return;
    event.preventDefault();
    history.pushState(null, "", withQuery("item", link.dataset.item));
    hasTurned = true;
    refresh();
  });

  on("input", "#search", (field) => {
    history.replaceState(null, "", withQuery("search", field.value));
    refresh();
  });

  on("click", "[data-asks]", (button) => (opener = button.id));
  on("htmx:afterRequest", "[data-asks]", catchUp);
  on("htmx:afterSwap", ".slot", (slot, { target }) => {
    if (target !== slot) return;
    closeForms(slot);
    find("#notice").replaceChildren();
    slot.querySelector("textarea, input:not([type=hidden]), select").focus({ preventScroll: true });
    slot.scrollIntoView({ block: "nearest" });
  });

  on("click", "[data-cancels]", ({ form }) => {
    forgetDrafts(form);
    leaveTheForm();
  });

  // A notice is closed first, and what was typed waits as a draft.
  document.addEventListener(
    "keydown",
    ({ key, target, ctrlKey, metaKey }) => {
      const form = target.closest(FORM);
      if (form && key === "Enter" && (ctrlKey || metaKey)) form.requestSubmit();
      if (form && key === "Escape" && !find("#notice .refusal")) leaveTheForm();
    },
    true,
  );

  onDone("*", (sender) => {
    wasPressed = true;
    if (!sender.matches(FORM)) return closeForms();
    if (!sender.closest(".parts, #slot-foot")) known = listed();
    leaveTheForm();
  });
}
