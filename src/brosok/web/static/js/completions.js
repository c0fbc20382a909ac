// The offers over the command bar. The server says what could come next, and this puts it into the line.

import { find } from "./dom.js";

const list = () => find("#completions");
const field = () => find("#command-bar [name=line]");

let listedFor = "";

export const offers = () => [...list().children];
export const selected = () => list().querySelector("[aria-selected=true]");
export const isStale = () => listedFor !== field().value;

async function fetchOffers(line) {
  const address = `${document.body.dataset.table}/completions?${new URLSearchParams({ line })}`;
  const response = await fetch(address).catch(() => null);
  const found = document.createElement("template");
  found.innerHTML = response?.ok ? await response.text() : "";
  return [...found.content.children];
}

export function showOffers(found) {
  listedFor = field().value;
  list().replaceChildren(...found);
  field().setAttribute("aria-expanded", found.length > 0);
  unselect();
}

/** The offers for the line as it is now. They are not shown if it changes before they come. */
export async function refreshOffers() {
  const line = field().value;
  const found = line.trim() ? await fetchOffers(line) : [];
  if (field().value === line) showOffers(found);
  return found;
}

export function unselect() {
  selected()?.removeAttribute("aria-selected");
  field().removeAttribute("aria-activedescendant");
}

export function select(step) {
  const present = offers().indexOf(selected());
  const next = offers().at((present < 0 && step < 0 ? -1 : present + step) % offers().length);
  unselect();
  next.setAttribute("aria-selected", true);
  next.scrollIntoView({ block: "nearest", inline: "nearest" });
  field().setAttribute("aria-activedescendant", next.id);
}

const folded = (text) => text.toLowerCase().replaceAll("ё", "е").replace(/["«»“”„]/g, "").replace(/\s+/g, " ");

/** An offer replaces as much of the end of the line as it begins with, or else the last word. */
export function completed(line, offer) {
  const starts = [...line.matchAll(/(?:^|[\s:=.,;/+−-])(?=\S|$)/g)].map((gap) => gap.index + gap[0].length);
  const begun = starts.find((start) => folded(offer).startsWith(folded(line.slice(start))));
  return line.slice(0, begun ?? line.search(/[^\s:]*$/)) + offer + (/[=.]$/.test(offer) ? "" : " ");
}
