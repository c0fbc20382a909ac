// The editor of an entry or a sheet. The form is the whole draft: its fields' names are paths, and their order is that of the
// steps. This file moves fields about and keeps them; the server draws them, checks them and tries them.

import { find, on } from "./dom.js";
import { draftAt, forget, save } from "./draft-store.js";
import { onDone } from "./requests.js";

const PAUSE_MS = 400;
const RETRY_MS = 2000;
const FIRST_TO_FILL = ":is(input, select, textarea):not([type=hidden], [name$='.up_to'])";

const editor = find("#editor");
const draft = find("#draft");
// An entry that is begun from within another's editor has a draft of its own, even on the same shelf.
const { table, seat } = document.body.dataset;
const key = JSON.stringify([table, seat, editor?.dataset.subject, editor?.elements.back.value]);

const earlier = []; // the fields before each removal
let wanted = null; // the fields that are being drawn
let toFocus = null;
let isRefused = false; // a save, whose faults the next review has
let timer;
let listAddedTo, lifted, formula;

const fields = () => wanted ?? [...new FormData(editor)].filter(([name]) => name.startsWith("entry."));
const isUnder = (name, path) => name === path || name.startsWith(`${path}.`);
const newItemIn = (list) => `${list.dataset.list}.${crypto.getRandomValues(new Uint32Array(1))[0].toString(36)}`;
const part = (attribute, name) => draft.querySelector(`[${attribute}="${CSS.escape(name)}"]`);

function changed() {
  save(key, fields());
  clearTimeout(timer);
  timer = setTimeout(() => htmx.trigger("#review", "review"), PAUSE_MS);
}

/** Nothing can be typed meanwhile, as it would be drawn over. */
function redraw(all, focus = null) {
  [wanted, toFocus, draft.inert] = [all, focus, true];
  htmx.trigger(draft, "redraw");
}

function add(list, kind = "") {
  const item = newItemIn(list);
  redraw([...fields(), [`${item}.@`, kind]], item);
}

function lift(step) {
  lifted?.classList.remove("lifted");
  lifted = step === lifted ? null : step;
  lifted?.classList.add("lifted");
}

function showFaults() {
  const faults = new Map([...find("#review").querySelectorAll("[data-about]")].map((x) => [x.dataset.about, x]));
  for (const place of draft.querySelectorAll("[data-fault]")) {
    const fault = faults.get(place.dataset.fault);
    const isWrong = Boolean(fault) && !("isABlank" in fault.dataset);
    place.textContent = fault?.textContent ?? "";
    place.hidden = !fault || !(isWrong || editor.classList.contains("insisting"));
    const isADoubt = place.classList.toggle("doubt", Boolean(fault) && "isADoubt" in fault.dataset);
    document.getElementById(place.dataset.fault)?.setAttribute("aria-invalid", !place.hidden && !isADoubt);
  }
}

/** Blanks are pointed out only once they are asked about, so that a new form is not all red. */
function goToFault() {
  editor.classList.add("insisting");
  showFaults();
  const place = draft.querySelector(".fault:not([hidden], .doubt)");
  for (let fold = place?.closest("details"); fold; fold = fold.parentElement.closest("details")) fold.open = true;
  place?.scrollIntoView({ block: "center" });
}

/** A sheet's form is also drawn anew when nothing was typed, and that is no draft to come back to. */
function keepIfEdited(isEdited) {
  if (isEdited) save(key, fields());
  else if (isEdited === "") forget([key]);
}

function begin() {
  on("htmx:configRequest", "#editor, #outcomes", (_, { detail }) => {
    if (!wanted) return;
    for (const name of [...detail.formData.keys()]) if (name.startsWith("entry.")) detail.formData.delete(name);
    for (const [name, value] of wanted) detail.formData.append(name, value);
  });
  on("htmx:afterSwap", "#draft", () => {
    [wanted, lifted, draft.inert] = [null, null, false];
    const focused = toFocus && (document.getElementById(toFocus) ?? part("data-item", toFocus));
    (focused?.querySelector(FIRST_TO_FILL) ?? focused)?.focus();
    changed();
  });
  on("htmx:afterRequest", "#draft", (_, { detail }) => {
    if (detail.successful) return;
    // Until a stored draft has been drawn, typing would replace it with what the page began with.
    const isStillToResume = !toFocus && ![400, 413, 422].includes(detail.xhr.status);
    if (isStillToResume) setTimeout(() => htmx.trigger(draft, "redraw"), RETRY_MS);
    else [wanted, draft.inert] = [null, false];
  });
  on("htmx:afterSwap", "#review", () => {
    if (isRefused) goToFault();
    else showFaults();
    isRefused = false;
    keepIfEdited(find("#sheet-outcome")?.dataset.isEdited);
    if (find("#outcomes")) htmx.trigger("#outcomes", "try");
  });

  on("input", "#draft", () => {
    find("#notice").replaceChildren();
    changed();
  });
  on("change", "#draft [data-reshapes]", (field) => redraw(fields(), field.id));
  on("keydown", "#draft input, #trial [form=editor]", (field, event) => {
    if (event.key !== "Enter") return;
    event.preventDefault();
    field.closest(".item:last-child, .step")?.closest("[data-list]").querySelector(":scope > .row > [data-adds]")?.click();
  });
  on("change", "#trial [form=editor]", () => htmx.trigger("#outcomes", "try"));
  on("click", "[data-tries]", () => htmx.trigger("#outcomes", "try"));
  on("click", "[data-shows-fault], #save", goToFault);

  on("click", "[data-redraws-with]", (button) => {
    find("#notice").replaceChildren();
    redraw([...fields(), [button.dataset.redrawsWith, "1"]], "save");
  });
  onDone("[data-alters-the-draft]", () => redraw(fields(), document.activeElement.id || "save"));
  on("click", "[data-adds]", (button) => add(button.closest("[data-list]")));
  on("click", "[data-adds-step]", (button) => {
    listAddedTo = button.closest("[data-list]");
    find("#steps").showModal();
  });
  on("click", "#steps [data-kind]", (button) => {
    find("#steps").close();
    add(listAddedTo, button.dataset.kind);
  });
  on("click", "[data-moves-up], [data-moves-down]", (button) => {
    const item = button.closest("[data-item]");
    if ("movesUp" in button.dataset) item.previousElementSibling?.before(item);
    else item.nextElementSibling?.after(item);
    button.focus();
    changed();
  });
  on("click", "[data-lifts]", (button) => lift(button.closest("[data-item]")));
  on("click", "[data-drops]", (button) => {
    const [from, to] = [lifted.dataset.item, newItemIn(button.closest("[data-list]"))];
    earlier.length = 0; // their paths may lead into the step that moves
    find("[data-takes-back]").hidden = true;
    const moved = fields().filter(([name]) => isUnder(name, from));
    const others = fields().filter(([name]) => !isUnder(name, from));
    redraw([...others, ...moved.map(([name, value]) => [to + name.slice(from.length), value])], to);
  });
  on("click", "[data-removes]", (button) => {
    const item = button.closest("[data-item]");
    earlier.push({ path: item.dataset.item, all: fields() });
    item.remove();
    find("[data-takes-back]").hidden = false;
    changed();
  });
  on("click", "[data-takes-back]", (button) => {
    // Only the removed item comes back, before whatever followed it. All that was typed since stays.
    const { path, all } = earlier.pop();
    const now = fields();
    const following = new Set(all.slice(all.findIndex(([name]) => isUnder(name, path))).map(([name]) => name));
    const place = now.findIndex(([name]) => following.has(name));
    now.splice(place < 0 ? now.length : place, 0, ...all.filter(([name]) => isUnder(name, path)));
    button.hidden = !earlier.length;
    redraw(now, path);
  });

  on("click", "[data-offers-names]", (button) => {
    formula = button.previousElementSibling;
    find("#of-target").checked = false;
    find("#names").showModal();
  });
  on("click", "[data-inserts]", (button) => {
    const whose = find("#of-target").checked && button.dataset.inserts === "anyones" ? find("#of-target").value : "";
    const needsASign = /[\p{L}\p{N})]\s*$/u.test(formula.value.slice(0, formula.selectionStart));
    find("#names").close();
    formula.focus();
    const text = (needsASign ? " + " : "") + whose + button.textContent;
    formula.setRangeText(text, formula.selectionStart, formula.selectionEnd, "end");
    changed();
  });
  on("click", "dialog", (dialog, { target }) => (target === dialog || target.closest("[data-closes]")) && dialog.close());

  on("click", "[data-comes-back]", (link) => {
    link.search = new URLSearchParams({ shelf: link.dataset.comesBack, back: location.search.slice(1) });
  });
  on("click", "[data-starts-over]", (button) => {
    if (!confirm(button.dataset.startsOver)) return;
    forget([key]);
    location.reload();
  });
  on("htmx:beforeSend", "#editor", (_, { target }) => target === editor && (draft.inert = true));
  on("htmx:afterRequest", "#editor", (_, { target, detail }) => {
    if (target !== editor) return;
    [draft.inert, isRefused] = [detail.xhr.status === 200, detail.xhr.status === 422];
    if (isRefused) htmx.trigger("#review", "review");
  });
  addEventListener("pageshow", ({ persisted }) => persisted && location.reload());
  onDone("#editor", () => forget([key]));

  find("#resumed").hidden = !draftAt(key);
  if (draftAt(key)) redraw(draftAt(key));
  else htmx.trigger("#review", "review");
}

// htmx gives elements their triggers once the document is ready, which is after modules have run.
if (editor) document.body.addEventListener("htmx:load", begin, { once: true });
