// This device's switches. They are on until someone turns them off.

import { load, save } from "./storage.js";

// A TV has no switches, and must not inherit those of a table page in the same browser.
const switchFor = (name) => document.querySelector(`[data-preference=${name}]`);

export const wants = (name) => !switchFor(name) || load(name) !== false;

for (const button of document.querySelectorAll("[data-preference]")) {
  const name = button.dataset.preference;
  button.setAttribute("aria-pressed", wants(name));
  button.addEventListener("click", () => {
    save(name, !wants(name));
    button.setAttribute("aria-pressed", wants(name));
  });
}
