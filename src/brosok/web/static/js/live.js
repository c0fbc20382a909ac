// Following the campaign. Each connection starts with a `change`, so a page that was cut off catches up.

import { find } from "./dom.js";

const RETRY_MS = 1500;
const SILENCE_MS = 50_000; // the server says something every twenty seconds

const table = document.body.dataset.table;
let source;
let timer;

function connect() {
  disconnect();
  source = new EventSource(`${table}/events`);
  source.addEventListener("alive", heard);
  source.addEventListener("change", () => {
    heard();
    htmx.trigger(document.body, "changed");
  });
  source.addEventListener("closed", () => location.reload());
  source.addEventListener("error", lost);
}

function disconnect() {
  source?.close();
  clearTimeout(timer);
}

function heard() {
  find("#offline").hidden = true;
  clearTimeout(timer);
  timer = setTimeout(connect, SILENCE_MS);
}

/** Try again in a while. It is also how a failed fetch of the changes gets repeated. */
export async function lost() {
  const wasRefused = source.readyState === EventSource.CLOSED;
  disconnect();
  timer = setTimeout(() => {
    find("#offline").hidden = false;
    connect();
  }, RETRY_MS * (1 + Math.random()));
  const answer = wasRefused && (await fetch(`${table}/completions`).catch(() => null));
  if (answer?.status === 401) location.reload();
}

if (table) {
  connect();
  // A browser keeps only six connections to a server, so tabs that nobody looks at give theirs up.
  document.addEventListener("visibilitychange", () => (document.hidden ? disconnect() : connect()));
}
