// Tokens that would cover each other, as in a fight hand to hand, are drawn a little apart.

const LEAST_APART = 0.8; // of a token's width
const PASSES = 8;

/** `size` is the pixels in a unit of a pin. */
export function spreadTokens(drawing, size) {
  const pins = [...drawing.querySelectorAll(".token .pin")];
  for (const pin of pins) pin.removeAttribute("transform");
  const spots = pins.map((pin) => {
    const { x, y, width } = pin.querySelector(".body").getBoundingClientRect();
    return { pin, x, y, width, from: { x, y } };
  });
  for (let pass = 0; pass < PASSES; pass++) {
    spots.forEach((one, index) => spots.slice(index + 1).forEach((other) => part(one, other, index)));
  }
  for (const { pin, x, y, from } of spots) {
    pin.setAttribute("transform", `translate(${(x - from.x) / size} ${(y - from.y) / size})`);
  }
}

/** Two on the very same spot part at the `anyAngle`. */
function part(one, other, anyAngle) {
  const [east, south] = [other.x - one.x, other.y - one.y];
  const step = (LEAST_APART * one.width - Math.hypot(east, south)) / 2;
  if (step <= 0) return;
  const angle = east || south ? Math.atan2(south, east) : anyAngle;
  for (const [spot, sign] of [[one, -1], [other, 1]]) {
    spot.x += sign * step * Math.cos(angle);
    spot.y += sign * step * Math.sin(angle);
  }
}
