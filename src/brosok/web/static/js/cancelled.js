// Entries that a later one takes back are struck through. Undoing an amendment brings the original back.
// They cannot be amended, and neither can those that too much has followed. One that is revealed is not offered again.

function strike() {
  const cancelled = new Set();
  const revealed = new Set();
  let standing = 0;
  for (const entry of [...document.querySelectorAll("#log .entry")].reverse()) {
    entry.classList.toggle("revealed", revealed.has(entry.dataset.number));
    revealed.add(entry.dataset.reveals);
    if (entry.classList.toggle("cancelled", cancelled.has(entry.dataset.number))) continue;
    for (const number of entry.dataset.cancels?.split(" ") ?? []) cancelled.add(number);
    for (const button of entry.querySelectorAll("[data-amends]")) button.hidden = standing >= button.dataset.within;
    standing += 1;
  }
}

const log = document.getElementById("log");
if (log) {
  new MutationObserver(strike).observe(log, { childList: true });
  strike();
}
