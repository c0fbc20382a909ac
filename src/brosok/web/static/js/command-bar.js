// The command bar: "/" goes to it, Tab and the arrows pick a completion, and the up arrow recalls commands.
// Enter sends it, and Shift+Enter starts another line.

import { completed, isStale, offers, refreshOffers, select, selected, showOffers, unselect } from "./completions.js";
import { find, on } from "./dom.js";
import { keep } from "./drafts.js";
import { onDone } from "./requests.js";
import { show } from "./tabletop.js";

const FIELD = "#command-bar [name=line]";
const PAUSE_MS = 120;

const earlier = [];
let recalled = 0;
let pause;
let completing = null; // a Tab that waits for its offers

function write(text) {
  const field = find(FIELD);
  field.value = text;
  field.focus();
  keep(field);
  showOffers([]);
}

/** So that the up arrow brings it back. */
function remember(line) {
  if (line && line !== earlier.at(-1)) earlier.push(line);
}

function recall(field, step) {
  if (recalled === earlier.length && field.value) {
    remember(field.value);
    recalled = earlier.length - 1;
  }
  recalled = Math.min(Math.max(recalled + step, 0), earlier.length);
  write(earlier[recalled] ?? "");
}

/** Then an arrow moves the caret. */
const hasALineBeyond = ({ value, selectionStart }, step) =>
  (step < 0 ? value.slice(0, selectionStart) : value.slice(selectionStart)).includes("\n");

const take = (offer) => write(completed(find(FIELD).value, offer.textContent));

/** Whatever is typed after the Tab stays after the completion. */
async function takeTheFirstToCome(field) {
  const line = field.value;
  const [offer] = await refreshOffers();
  if (offer && field.value.startsWith(line)) {
    write(completed(line, offer.textContent) + field.value.slice(line.length).trimStart());
  }
  completing = null;
}

on("input", FIELD, () => {
  recalled = earlier.length;
  unselect();
  clearTimeout(pause);
  pause = setTimeout(() => isStale() && refreshOffers(), PAUSE_MS);
});

on("keydown", FIELD, (field, event) => {
  const step = { ArrowDown: 1, ArrowUp: -1 }[event.key];
  const isTab = event.key === "Tab" && !event.shiftKey;
  if (event.key === "Escape") return showOffers([]);
  if (event.isComposing || (event.key === "Enter" && event.shiftKey)) return;
  if (isTab && field.value && isStale()) completing ??= takeTheFirstToCome(field);
  else if (isTab && field.value && offers().length) take(selected() ?? offers()[0]);
  else if (event.key === "Enter" && completing) completing.then(() => field.form.requestSubmit());
  else if (event.key === "Enter" && selected()) take(selected());
  else if (event.key === "Enter") field.form.requestSubmit();
  else if (step && hasALineBeyond(field, step)) return;
  else if (step && offers().length) select(step);
  else if (step) recall(field, step);
  else return;
  event.preventDefault();
});

on("submit", "#command-bar", () => {
  remember(find(FIELD).value);
  recalled = earlier.length;
});
onDone("#command-bar", refreshOffers);

on("click", "#completions button", take);
on("click", ".tabletop", (_, { target }) => target.closest("#command-bar") || showOffers([]));

on("keydown", ".tabletop", (_, event) => {
  if (event.code !== "Slash" || event.ctrlKey || event.metaKey || event.target.matches("input, textarea")) return;
  event.preventDefault();
  show("log");
  find(FIELD).focus();
});
