// Keeping a page up to date. Of its parts, only those that have changed are drawn anew.

import { headersFor, NOTHING, patched } from "./deltas.js";
import { find, on } from "./dom.js";
import { fetchJson, lost } from "./live.js";

const PART = "[data-part]";

let source = { address: () => location.href, isBusy: () => false, drawn() {} };
let held = NOTHING;
let shown = outlines(document); // or the first refresh would redraw all of it, perhaps in the middle of a click
let isFetching = false;
let isBehind = false;

/** For a page whose parts do not come from its own address. */
export const fetchPartsFrom = (other) => (source = other);

/** The part that holds this element may show what the server never drew, so it is drawn anew in any case. */
export const markStale = (element) => shown.delete(element.closest(PART)?.id);

/** One fetch at a time, so that no entry is added twice; changes in the meantime get one more. */
export async function catchUp() {
  isBehind = true;
  if (isFetching || source.isBusy() || !find(PART)) return;
  isFetching = true;
  try {
    while (isBehind) {
      isBehind = false;
      await refresh().catch((error) => isBehind || lost(error));
    }
  } finally {
    isFetching = false;
  }
}

async function refresh() {
  held = patched(held, await fetchJson(source.address(), headersFor(held)));
  if (source.isBusy()) return; // they are asked for again afterwards
  const fresh = new DOMParser().parseFromString(held.text, "text/html");
  const drawn = outlines(fresh);
  let hasChanged = false;
  for (const part of document.querySelectorAll(PART)) {
    if (!part.isConnected || (shown.has(part.id) && shown.get(part.id) === drawn.get(part.id))) continue;
    htmx.swap(part, fresh.getElementById(part.id)?.outerHTML ?? "", { swapStyle: "outerHTML" });
    hasChanged = true;
  }
  shown = drawn;
  source.drawn(fresh, hasChanged);
}

/** The markup of each part by its id, with only the ids of the parts inside it. */
function outlines(page) {
  const found = new Map();
  for (const part of [...page.body.cloneNode(true).querySelectorAll(PART)].reverse()) {
    found.set(part.id, part.outerHTML);
    part.replaceWith(part.id);
  }
  return found;
}

on("htmx:beforeOnLoad", "[hx-post]", markStale);
document.body.addEventListener("changed", catchUp);
