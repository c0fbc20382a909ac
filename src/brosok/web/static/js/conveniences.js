// The language, the theme, copying, printing and searching.

import { on } from "./dom.js";

const A_YEAR = 365 * 24 * 60 * 60;

function remember(name, value) {
  document.cookie = `${name}=${value}; path=/; max-age=${A_YEAR}; samesite=lax`;
}

on("click", "[data-language]", (button) => {
  remember("language", button.dataset.language);
  const address = new URL(location);
  address.searchParams.delete("lang");
  history.replaceState(null, "", address);
  location.reload();
});

on("click", "[data-switch-theme]", () => {
  const page = document.documentElement.dataset;
  page.theme = page.theme === "dark" ? "light" : "dark";
  remember("theme", page.theme);
});

on("click", "[data-copy]", async (button) => {
  await copy(button.dataset.copy ? document.getElementById(button.dataset.copy).value : location.href);
  const label = button.querySelector("span");
  label.dataset.usual ??= label.textContent;
  label.textContent = button.dataset.copied;
  setTimeout(() => (label.textContent = label.dataset.usual), 2000);
});

async function copy(text) {
  try {
    await navigator.clipboard.writeText(text);
  } catch {
    // Over plain HTTP on a home network, only the old way works.
    const field = Object.assign(document.createElement("textarea"), { value: text, readOnly: true });
    document.querySelector("#notice").append(field);
    field.select();
    document.execCommand("copy");
    field.remove();
  }
}

on("click", "[data-print]", () => print());

on("input", "[data-in-address]", (field) => {
  history.replaceState(null, "", `?${new URLSearchParams({ [field.name]: field.value })}`);
});

on("input", "[data-filters]", (field) => {
  const folded = (text) => text.toLowerCase().replaceAll("ё", "е").trim();
  for (const item of document.querySelectorAll(field.dataset.filters)) {
    item.hidden = !folded(item.dataset.names).includes(folded(field.value));
  }
});
