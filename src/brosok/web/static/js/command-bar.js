// The command bar: "/" goes to it, Tab and the arrows pick a completion, and the up arrow recalls commands.

import { find, on } from "./dom.js";
import { show } from "./tabletop.js";

const FIELD = "#command-bar input";
const history = [];
let recalled = 0;

function type(text) {
  const field = find(FIELD);
  show("log");
  field.value = text;
  field.focus();
  field.dispatchEvent(new Event("input", { bubbles: true }));
}

function complete(offer) {
  const word = offer.textContent;
  type(find(FIELD).value.replace(/[^\s:]*$/, () => word) + (word.endsWith("=") ? "" : " "));
  closeOffers();
}

function closeOffers() {
  find("#completions").replaceChildren();
  find(FIELD).setAttribute("aria-expanded", false);
  find(FIELD).removeAttribute("aria-activedescendant");
}

function select(offers, step) {
  const present = offers.findIndex((offer) => offer.getAttribute("aria-selected") === "true");
  const next = offers.at((present < 0 && step < 0 ? -1 : present + step) % offers.length);
  for (const offer of offers) offer.setAttribute("aria-selected", offer === next);
  next.scrollIntoView({ block: "nearest", inline: "nearest" });
  find(FIELD).setAttribute("aria-activedescendant", next.id);
}

on("keydown", FIELD, (field, event) => {
  const offers = [...find("#completions").children];
  const selected = find("#completions [aria-selected=true]");
  const step = { ArrowDown: 1, ArrowUp: -1 }[event.key];
  if (event.key === "Escape") return closeOffers();
  if (event.key === "Tab" && !event.shiftKey && offers.length) complete(selected ?? offers[0]);
  else if (event.key === "Enter" && selected) complete(selected);
  else if (step && offers.length) select(offers, step);
  else if (step) {
    recalled = Math.min(Math.max(recalled + step, 0), history.length);
    field.value = history[recalled] ?? "";
  } else return;
  event.preventDefault();
});

on("done", "#command-bar", () => {
  recalled = history.push(find(FIELD).value);
  find(FIELD).value = "";
  closeOffers();
});

on("htmx:afterSwap", "#completions", (list) => {
  if (!find(FIELD).value) closeOffers();
  find(FIELD).setAttribute("aria-expanded", list.children.length > 0);
});
on("click", "#completions button", complete);
on("click", "[data-type]", (button) => type(button.dataset.type));

on("keydown", ".tabletop", (_, event) => {
  if (event.code !== "Slash" || event.ctrlKey || event.metaKey || event.target.matches("input, textarea")) return;
  event.preventDefault();
  show("log");
  find(FIELD).focus();
});
