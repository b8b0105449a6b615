// This device's switches. They are on until someone turns them off.

import { load, save } from "./storage.js";

export const wants = (name) => load(name) !== false;

for (const button of document.querySelectorAll("[data-preference]")) {
  const name = button.dataset.preference;
  button.setAttribute("aria-pressed", wants(name));
  button.addEventListener("click", () => {
    save(name, !wants(name));
    button.setAttribute("aria-pressed", wants(name));
  });
}
