// The table's page: its log, the pane above it, and a phone's tabs.

import { amend, openForm, refreshForm, startAfresh } from "./action-form.js";
import { find, on } from "./dom.js";
import { focusTheLatest, showTheLatest } from "./log.js";
import { isDragging } from "./map.js";
import { catchUp, fetchPartsFrom } from "./parts.js";
import { closeMenus } from "./popups.js";
import { onDone } from "./requests.js";

const COLUMNS_BY_KEY = { 1: "log", 2: "action", 3: "cast", 4: "scene" };
const WITH_AN_OUTCOME = "[data-acts], #command-bar, .flow > button, .question button, .held form, .resolve, #saved-rolls button";

let pane = null; // the server's choice, until the user makes one
let { place } = find("#turns")?.dataset ?? {};

function address() {
  const query = new URLSearchParams({ after: find("#log .entry:last-of-type")?.dataset.number ?? 0 });
  query.set("layout", find("#turns").dataset.layout);
  if (pane !== null) query.set("pane", pane);
  return `${document.body.dataset.table}/live?${query}`;
}

function drawn(fresh, hasChanged) {
  htmx.swap("#main", fresh.querySelector("[hx-swap-oob]").outerHTML, { swapStyle: "none" });
  if (find("#turns").dataset.place !== place) startAfresh();
  place = find("#turns").dataset.place;
  if (hasChanged) refreshForm();
}

export function show(column) {
  find(".columns").dataset.showing = column;
  for (const tab of document.querySelectorAll("[data-show]")) {
    tab.setAttribute("aria-pressed", tab.dataset.show === column);
    if (tab.dataset.show === column) tab.classList.remove("news");
  }
}

function goTo(column) {
  show(column);
  if (column === "log") focusTheLatest();
  else find(`[data-column=${column}]`).focus();
}

function goByKey(_, { key, target, ctrlKey, metaKey, altKey }) {
  const isTyping = target.matches("input:not([type=checkbox]), textarea, select");
  if (isTyping || ctrlKey || metaKey || altKey) return;
  if (key in COLUMNS_BY_KEY) goTo(COLUMNS_BY_KEY[key]);
  if (key === "5") find("#selection button")?.focus();
  if (key === "0") (find(".flow > .primary, .resolve.primary") ?? find(".flow > button:last-of-type"))?.focus();
}

function open(verb, opener) {
  closeMenus();
  openForm(verb, opener.closest("#selection") ? "1" : "");
  goTo("action");
}

/** A link such as `#do=attack` leads to that verb's form. */
function openTheLinked() {
  const verb = new URLSearchParams(location.hash.slice(1)).get("do");
  if (!verb) return;
  history.replaceState({ verb, together: "" }, "", location.pathname + location.search); // as after a reload
  show("action");
}

if (find(".tabletop")) {
  openTheLinked();
  fetchPartsFrom({ address, isBusy: isDragging, drawn });
  on("click", "button[data-opens]", (button) => open(button.dataset.opens, button));
  on("change", "select[data-opens]", (list) => {
    open(list.value, list);
    list.value = "";
  });
  on("click", "[data-amends]", (button) => {
    amend(button.dataset.amends);
    goTo("action");
  });
  on("click", "#map-tokens button", closeMenus);
  on("click", "[data-show]", (tab) => show(tab.dataset.show));
  on("click", "[data-pane]", (button) => {
    // Closing makes room for the log. On a phone the log has a tab of its own, and nothing would be left.
    const closes = button.getAttribute("aria-pressed") === "true" && find('[data-column="log"]').offsetParent;
    pane = closes ? "" : button.dataset.pane;
    catchUp();
  });
  on("click", "[data-goes-to]", (link, event) => {
    event.preventDefault();
    goTo(link.dataset.goesTo);
  });
  on("keydown", ".tabletop", goByKey);
  onDone(WITH_AN_OUTCOME, () => {
    show("log");
    showTheLatest();
  });
}
