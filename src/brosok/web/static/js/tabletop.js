// The table's page: fetching what has changed, and a phone's tabs.

import { openForm, refreshForm, startAfresh } from "./action-form.js";
import { find, on } from "./dom.js";
import { lost } from "./live.js";
import { isDragging } from "./map.js";
import { onDone } from "./requests.js";
import { closeFold } from "./swaps.js";

let pane = null; // the server's choice, until the user makes one
let isFetching = false;
let isBehind = false;

/** One fetch at a time, so that no entry is added twice; changes in the meantime get one more. */
async function catchUp() {
  isBehind = true;
  if (isFetching || isDragging()) return;
  isFetching = true;
  try {
    while (isBehind) {
      isBehind = false;
      await fetchChanges();
    }
  } catch {
    lost();
  } finally {
    isFetching = false;
  }
}

async function fetchChanges() {
  const query = new URLSearchParams({ after: find("#log .entry:last-of-type")?.dataset.number ?? 0 });
  const { place, layout } = find("#turns").dataset;
  query.set("layout", layout);
  if (pane !== null) query.set("pane", pane);
  const response = await fetch(`${document.body.dataset.table}/live?${query}`);
  if (!response.ok) throw new Error(response.statusText);
  const changes = await response.text();
  if (isDragging()) return; // the drop will fetch them again
  htmx.swap("#main", changes, { swapStyle: "none" });
  if (find("#turns").dataset.place !== place) startAfresh();
  document.title = (find("[data-calls]") ? "● " : "") + document.title.replace(/^● /, "");
  refreshForm();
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
  on("click", "button[data-opens]", (button) => open(button.dataset.opens, button));
  on("change", "select[data-opens]", (list) => {
    open(list.value, list);
    list.value = "";
  });
  document.body.addEventListener("changed", catchUp);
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
