// Drafts by their keys. A page reads the browser's storage only as it opens, so two tabs leave each other alone.

const PREFIX = "draft/";
const KEPT_MS = 30 * 24 * 60 * 60 * 1000;

const drafts = new Map();

/** Where storage is full or switched off, drafts last as long as the page. */
function withStorage(use) {
  try {
    use(localStorage);
  } catch (error) {
    console.warn(error);
  }
}

export const draftAt = (key) => drafts.get(key);

export function save(key, value) {
  drafts.set(key, value);
  withStorage((storage) => storage.setItem(PREFIX + key, JSON.stringify({ value, time: Date.now() })));
}

export function forget(keys = drafts.keys()) {
  for (const key of keys) {
    drafts.delete(key);
    withStorage((storage) => storage.removeItem(PREFIX + key));
  }
}

withStorage((storage) => {
  for (const name of Object.keys(storage).filter((each) => each.startsWith(PREFIX))) {
    const { value, time } = JSON.parse(storage.getItem(name));
    if (Date.now() - time < KEPT_MS) drafts.set(name.slice(PREFIX.length), value);
    else storage.removeItem(name);
  }
});
