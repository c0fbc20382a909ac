// The catalogue's upload: its preview follows the file, the pasted text and each answer.

import { find, on } from "./dom.js";
import { onDone } from "./requests.js";

const TYPING_PAUSE_MS = 700;

const reread = () => htmx.trigger(find("#sheet-preview"), "reread");
const dropFile = () => (find("#upload [type=file]").value = "");

let pause = null;
on("change", "#upload :is(input, select)", reread);
on("input", "#upload", (_, { target }) => {
  if (target.matches("input, select")) return;
  if (target.matches("textarea")) dropFile(); // or else a draft came back
  clearTimeout(pause);
  pause = setTimeout(reread, TYPING_PAUSE_MS);
});
onDone("#upload", () => {
  dropFile();
  htmx.trigger(find("#sheet-preview"), "htmx:abort");
  find("#sheet-preview").replaceChildren();
});
