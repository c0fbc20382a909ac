// The browser only sends what was pressed and shows what comes back. No rule or secret is decided here.

import "./requests.js";
import "./drafts.js";
import "./swaps.js";
import "./focus.js";
import "./lists.js";
import "./popups.js";
import "./conveniences.js";
import "./live.js";
import "./parts.js";
import "./cancelled.js";
import "./selection.js";
import "./tabletop.js";
import "./command-bar.js";
import "./map.js";
import "./map-view.js";
import "./pictures.js";
import "./posts.js";
import "./inbox.js";
import "./upload.js";
import "./campaigns.js";
import "./watched.js";
import "./workshop.js";
import "./outline.js";
import "./boards.js";

document.addEventListener("DOMContentLoaded", () => document.documentElement.classList.remove("loading"));
