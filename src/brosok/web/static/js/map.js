// Dragging a token, or moving it with the arrow keys. The server decides whether it may go there.
// A tap, or the space bar, selects it.

import { on } from "./dom.js";
import { markStale } from "./parts.js";
import { toggle } from "./selection.js";

const TOKEN = ".token[data-who]";
const TAP = 6; // so many pixels a finger may slip without dragging
const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, 1], ArrowDown: [0, -1] };

let held = null; // the token, where the pointer took it, and how many metres it has gone

export const isDragging = () => held !== null;

const place = (token) => token.dataset.at.split(" ").map(Number);

function pointed(token, event) {
  const point = new DOMPoint(event.clientX, event.clientY);
  return point.matrixTransform(token.ownerSVGElement.getScreenCTM().inverse());
}

function shift(east, north) {
  const { token, transform } = held;
  const { scale, unit } = token.ownerSVGElement.dataset;
  held.gone = [east, north];
  token.setAttribute("transform", `${transform} translate(${east * scale} ${-north * scale})`);
  token.querySelector(".way").textContent = east || north ? `${Math.round(Math.hypot(east, north))} ${unit}` : "";
}

function take(token, from) {
  held = { token, from, gone: [0, 0], transform: token.getAttribute("transform") };
}

async function drop(isMeant) {
  if (!held) return;
  const { token, gone } = held;
  const [x, y] = place(token).map((metres, axis) => Math.round(metres + gone[axis]));
  const hasMoved = isMeant && gone.some(Boolean);
  if (!hasMoved) shift(0, 0);
  held = null;
  if (hasMoved) {
    const request = { target: "#notice", swap: "innerHTML", values: { who: token.dataset.who, x, y } };
    await htmx.ajax("post", `${document.body.dataset.table}/move`, request).catch(() => {});
    markStale(token); // a refused move goes back
  }
  htmx.trigger(document.body, "changed");
}

on("pointerdown", TOKEN, (token, event) => {
  token.focus({ preventScroll: true });
  take(token, pointed(token, event));
  token.setPointerCapture(event.pointerId);
});

on("pointermove", TOKEN, (token, event) => {
  if (!held?.from) return;
  const { x, y } = pointed(token, event);
  const { scale } = token.ownerSVGElement.dataset;
  held.hasLeft ||= Math.hypot(x - held.from.x, y - held.from.y) * token.ownerSVGElement.getScreenCTM().a > TAP;
  if (held.hasLeft) shift(Math.round((x - held.from.x) / scale), Math.round((held.from.y - y) / scale));
});

on("pointerup", TOKEN, (token) => {
  if (held && !held.hasLeft && token.dataset.pick) toggle(token);
  drop(true);
});
on("pointercancel", TOKEN, () => drop(false));
on("focusout", TOKEN, () => drop(false));

on("keydown", TOKEN, (token, event) => {
  const step = ARROWS[event.key];
  if (step) {
    event.preventDefault();
    if (!held) take(token, null);
    shift(held.gone[0] + step[0], held.gone[1] + step[1]);
  } else if (event.key === " " && token.dataset.pick) {
    event.preventDefault();
    toggle(token);
  } else if (event.key === "Enter" || event.key === "Escape") drop(event.key === "Enter");
});
