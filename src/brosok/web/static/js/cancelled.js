// Entries that a later one takes back are struck through. Undoing an amendment brings the original back.

function strike() {
  const cancelled = new Set();
  for (const entry of [...document.querySelectorAll("#log .entry")].reverse()) {
    if (entry.classList.toggle("cancelled", cancelled.has(entry.dataset.number))) continue;
    for (const number of entry.dataset.cancels?.split(" ") ?? []) cancelled.add(number);
  }
}

const log = document.getElementById("log");
if (log) {
  new MutationObserver(strike).observe(log, { childList: true });
  strike();
}
