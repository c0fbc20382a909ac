// Finding room for the names on a map. One that has none is left out, until the map is brought nearer.

const GAP = 2;
const SIDES = [[0, 1], [0, -1], [1, 0], [-1, 0], [1, 1], [-1, 1], [1, -1], [-1, -1]];

const box = (element) => element.getBoundingClientRect();
const meet = (a, b) => a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom;
const holds = (a, b) => a.left <= b.left && b.right <= a.right && a.top <= b.top && b.bottom <= a.bottom;

function beside(body, { width, height }, [east, south]) {
  const x = body.left + (body.width - width + east * (body.width + width + 2 * GAP)) / 2;
  const y = body.top + (body.height - height + south * (body.height + height + 2 * GAP)) / 2;
  return new DOMRect(x, y, width, height);
}

function gap(spot, body) {
  const [x, y] = [body.x + body.width / 2, body.y + body.height / 2];
  return Math.hypot(Math.max(spot.left - x, 0, x - spot.right), Math.max(spot.top - y, 0, y - spot.bottom));
}

/** Whoever has the turn comes first, and then those whom the viewer may move. */
const rank = (name) => 2 * !name.closest(".has-turn") + !name.closest("[data-who]");

/** `size` is the pixels in a unit of a pin. */
export function placeNames(drawing, size) {
  const names = [...drawing.querySelectorAll(".name")].sort((one, other) => rank(one) - rank(other));
  for (const name of names) name.removeAttribute("transform");
  const corners = drawing.closest(".map").querySelectorAll("figcaption, .zoom");
  const bodies = [...drawing.querySelectorAll(".body")].map(box);
  const taken = [...bodies, ...[...corners].map(box)];
  const whole = box(drawing);
  const measured = names.map((name) => [name, box(name), box(name.parentElement.querySelector(".body"))]);
  for (const [name, now, body] of measured) {
    const seemsAnothers = (spot) => bodies.some((other) => gap(spot, other) < gap(spot, body) - GAP);
    const spots = SIDES.map((side) => beside(body, now, side)).filter((spot) => !seemsAnothers(spot));
    const free = spots.find((spot) => holds(whole, spot) && !taken.some((other) => meet(spot, other)));
    name.classList.toggle("placed", Boolean(free));
    if (!free) continue;
    taken.push(free);
    name.setAttribute("transform", `translate(${(free.x - now.x) / size} ${(free.y - now.y) / size})`);
  }
}
