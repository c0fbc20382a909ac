// The log shows the latest command from its headline down, unless its reader has gone back to earlier ones.

import { find, on } from "./dom.js";

const A_HEADLINE_PX = 32;

const [log, frame, moreBelow] = ["#log", ".scroll", "#more-below"].map(find);

let isFollowing = true;
let height = 0; // of the frame, when the log was last fitted to it

const topOf = (element) => element.getBoundingClientRect().top;
const shown = () => [...log.querySelectorAll(".entry")].filter((entry) => entry.offsetParent);
const isBelow = (entry) => topOf(entry) + A_HEADLINE_PX > frame.getBoundingClientRect().bottom;

/** One command may make several entries, as a round by post does. */
const startOfTheLatest = () => shown().findLast((entry) => !entry.matches("[data-continues]")) ?? shown()[0];

function bringToTheTop(entry) {
  if (entry) frame.scrollTop += topOf(entry) - topOf(frame);
  countBelow();
}

function countBelow() {
  const count = shown().filter(isBelow).length;
  moreBelow.hidden = !count;
  moreBelow.querySelector("b").textContent = count;
}

export function showTheLatest() {
  isFollowing = true;
  bringToTheTop(startOfTheLatest());
}

/** From there Tab reaches its buttons at once, and Shift+Tab the entries before it. */
export function focusTheLatest() {
  showTheLatest();
  (startOfTheLatest()?.querySelector("summary") ?? frame).focus({ preventScroll: true });
}

const follow = () => (isFollowing ? showTheLatest() : countBelow());

function resized() {
  height = frame.clientHeight;
  follow();
}

function grown() {
  follow();
  find("[data-show=log]").classList.toggle("news", !frame.offsetParent);
}

function scrolled() {
  const latest = startOfTheLatest();
  // A frame that has just shrunk hides the latest through no wish of the reader's.
  if (latest && frame.clientHeight === height) isFollowing = !isBelow(latest);
  countBelow();
}

if (log) {
  new MutationObserver(grown).observe(log, { childList: true });
  new ResizeObserver(resized).observe(frame);
  document.fonts.addEventListener("loadingdone", follow);
  frame.addEventListener("scroll", scrolled);
  on("click", "#more-below", () => {
    frame.focus();
    if (isFollowing) bringToTheTop(shown().find(isBelow));
    else showTheLatest();
  });
}
