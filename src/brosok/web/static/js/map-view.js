// How a map is looked at: on the whole screen or not, how near, and which part. That outlasts its redrawing.

import { find, on } from "./dom.js";
import { isDragging } from "./map.js";
import { spreadTokens } from "./map-crowds.js";
import { placeNames } from "./map-names.js";

const NEAREST = 8;
const WHOLE = { zoom: 1, x: 0.5, y: 0.5 };

let look = WHOLE; // x and y are the point in the middle of the view, as shares of the drawing
let isEnlarged = false;

/** A pin keeps its size on the screen, however large the drawing is. */
function fit(drawing) {
  if (!drawing.clientWidth) return;
  const size = Number(getComputedStyle(drawing).getPropertyValue("--pin-size"));
  drawing.style.setProperty("--pin", size / drawing.getScreenCTM().a);
  if (drawing.closest("#map")) spreadTokens(drawing, size); // among a blast's rings, each keeps its true spot
  placeNames(drawing, size);
}

function show() {
  const map = find("#map");
  if (!map) return;
  const view = map.querySelector(".view");
  map.classList.toggle("enlarged", isEnlarged);
  map.classList.toggle("near", look.zoom > 1);
  map.style.setProperty("--zoom", look.zoom);
  map.style.setProperty("--shape", shapeOf(view.firstElementChild));
  view.tabIndex = look.zoom > 1 ? 0 : -1; // for the arrow keys
  find("#map-enlarge").setAttribute("aria-pressed", isEnlarged);
  view.scrollTo(look.x * view.scrollWidth - view.clientWidth / 2, look.y * view.scrollHeight - view.clientHeight / 2);
}

const shapeOf = ({ viewBox: { baseVal } }) => baseVal.width / baseVal.height;

function enlarge(isWanted) {
  [isEnlarged, look] = [isWanted, WHOLE];
  show();
}

const sizes = new ResizeObserver((changes) => changes.forEach(({ target }) => fit(target)));

function watch() {
  show();
  sizes.disconnect();
  for (const drawing of document.querySelectorAll(".map .view > svg")) sizes.observe(drawing);
}

document.addEventListener("htmx:load", ({ target }) => target.matches(".map, :has(.map)") && watch());
document.fonts.addEventListener("loadingdone", watch);
watch();

on("click", "[data-enlarge]", () => enlarge(!isEnlarged));
on("click", "[data-zoom]", (button) => {
  look = { ...look, zoom: Math.min(Math.max(look.zoom * 2 ** button.dataset.zoom, 1), NEAREST) };
  show();
});
document.addEventListener("scroll", ({ target: view }) => {
  if (view.id !== "map-view" || look.zoom === 1) return;
  const x = (view.scrollLeft + view.clientWidth / 2) / view.scrollWidth;
  look = { ...look, x, y: (view.scrollTop + view.clientHeight / 2) / view.scrollHeight };
}, true);

// A finger scrolls by itself.
on("pointermove", "#map-view", (view, event) => {
  const isPulled = event.pointerType === "mouse" && event.buttons === 1 && !event.target.closest("[data-who]");
  if (isPulled && event.target !== view) view.scrollBy(-event.movementX, -event.movementY);
});

// The enlarged map covers the page, so it gives way when the keyboard leaves it.
document.addEventListener("focusin", ({ target }) => isEnlarged && !target.closest("#map, #notice") && enlarge(false));
document.addEventListener("keydown", (event) => event.key === "Escape" && isEnlarged && !isDragging() && enlarge(false), true);
