// Following the campaign, and saying in the tab's title what it waits for.
//
// A page listens to server-sent events. If they fail or fall silent, as behind a proxy that buffers them, it polls.
// Either way starts with a `change`, so a page that was cut off catches up.

import { find } from "./dom.js";

const FIRST_EVENT_MS = 4000;
const SILENCE_MS = 30_000; // the server says something every twenty seconds
const BETWEEN_POLLS_MS = 300;
const RETRY_MS = 1500;
const BACKGROUND_MS = 15_000;
const TICK_MS = 2000;
const ASLEEP_MS = 10_000;

const table = document.body.dataset.table;
const title = document.title;

let attempt = new AbortController(); // all that is under way on the present connection
let cursor = null;

function startAnew() {
  attempt.abort();
  attempt = new AbortController();
}

/** Unless the attempt is given up first. */
function later(ms, act) {
  const { signal } = attempt;
  return setTimeout(() => signal.aborted || act(), ms);
}

export async function fetchJson(address, headers = {}) {
  const { signal } = attempt;
  const patience = later(SILENCE_MS, lost);
  try {
    const response = await fetch(address, { headers, signal });
    if ([401, 410].includes(response.status)) location.reload(); // revoked, or in the bin
    if (!response.ok) throw new Error(response.statusText);
    return await response.json();
  } finally {
    clearTimeout(patience);
  }
}

function heard(event, news) {
  find("#offline").hidden = true;
  if (event === "closed") location.reload();
  if (!("cursor" in news)) return;
  cursor = news.cursor;
  document.title = news.call ? `● ${news.call} · ${title}` : title;
}

const tellThePage = () => htmx.trigger(document.body, "changed");

function listen() {
  const source = new EventSource(`${table}/events`);
  attempt.signal.addEventListener("abort", () => source.close());
  const fallBack = () => {
    source.close();
    clearTimeout(silence);
    poll(null);
  };
  let silence = later(FIRST_EVENT_MS, fallBack);
  source.addEventListener("error", fallBack);
  for (const event of ["change", "alive", "closed"]) {
    source.addEventListener(event, ({ data }) => {
      clearTimeout(silence);
      silence = later(SILENCE_MS, fallBack);
      heard(event, JSON.parse(data));
      if (event === "change") tellThePage();
    });
  }
}

/** With a cursor, the server waits for news. A change between two polls may add no entry, so each refreshes. */
function poll(since) {
  fetchJson(`${table}/poll${since === null ? "" : `?cursor=${since}`}`).then((news) => {
    heard(news.event, news);
    if (document.hidden) return later(BACKGROUND_MS, () => poll(null));
    tellThePage();
    later(BETWEEN_POLLS_MS, () => poll(cursor));
  }, lost);
}

/** A browser keeps only six connections to a server, so a tab that nobody looks at holds none, and asks seldom. */
function follow() {
  startAnew();
  if (document.hidden) poll(null);
  else listen();
}

/** Try again in a while. It is also how a failed fetch of the changes gets repeated. */
export function lost(error) {
  if (error?.name === "AbortError") return;
  startAnew();
  later(document.hidden ? BACKGROUND_MS : RETRY_MS * (1 + Math.random()), () => {
    find("#offline").hidden = false;
    follow();
  });
}

/** Sleep leaves connections that look open and are dead. */
function wake() {
  follow();
  if (!document.hidden) tellThePage();
}

if (table) {
  follow();
  document.addEventListener("visibilitychange", wake);
  addEventListener("online", wake);
  addEventListener("pageshow", ({ persisted }) => persisted && wake());

  // Some devices wake with no event, and only the clock shows that they slept.
  let tick = Date.now();
  setInterval(() => {
    if (Date.now() - tick > ASLEEP_MS && !document.hidden) wake();
    tick = Date.now();
  }, TICK_MS);
}
