// A classic script, run before the first paint so that a dark page never flashes white.

document.documentElement.dataset.theme =
  document.cookie.match(/(?:^|; )theme=(light|dark)/)?.[1] ??
  (matchMedia("(prefers-color-scheme: dark)").matches ? "dark" : "light");

document.documentElement.classList.add("loading"); // until main.js has run
