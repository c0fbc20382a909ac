// The table's page: its log, the pane above it, and a phone's tabs.

import { amend, openForm, refreshForm, startAfresh } from "./action-form.js";
import { find, on } from "./dom.js";
import { isDragging } from "./map.js";
import { catchUp, fetchPartsFrom } from "./parts.js";
import { onDone } from "./requests.js";
import { closeFold } from "./swaps.js";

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
  }
}

function open(verb, opener) {
  document.querySelectorAll(".menu[open]").forEach(closeFold);
  openForm(verb, opener.closest("#selection") ? "1" : "");
  show("action");
}

if (find(".tabletop")) {
  fetchPartsFrom({ address, isBusy: isDragging, drawn });
  on("click", "button[data-opens]", (button) => open(button.dataset.opens, button));
  on("change", "select[data-opens]", (list) => {
    open(list.value, list);
    list.value = "";
  });
  on("click", "[data-amends]", (button) => {
    amend(button.dataset.amends);
    show("action");
  });
  on("click", "[data-show]", (tab) => show(tab.dataset.show));
  on("click", "[data-pane]", (button) => {
    pane = button.getAttribute("aria-pressed") === "true" ? "" : button.dataset.pane;
    catchUp();
  });
  onDone("[data-acts], #command-bar", () => {
    show("log");
    find(".scroll").scrollTop = 0;
  });
}
