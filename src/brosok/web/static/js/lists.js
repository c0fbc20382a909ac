// A closed list changes at every arrow or letter. One that acts as soon as it changes opens instead, and waits for Enter.

import { on } from "./dom.js";

const ACTS_AT_ONCE = "select:is([hx-post], [data-opens], [data-author]), form[hx-trigger*=change] select";
const CHANGES_A_LIST = /^(Arrow.+|Page.+|Home|End|\S)$/;

on("keydown", ACTS_AT_ONCE, (list, event) => {
  if (!CHANGES_A_LIST.test(event.key) || event.ctrlKey || event.metaKey || event.altKey) return;
  event.preventDefault();
  list.showPicker();
});
