// This device's switches. They are on until someone turns them off.

const buttonFor = (name) => document.querySelector(`[data-preference=${name}]`);

export const wants = (name) => buttonFor(name).getAttribute("aria-pressed") === "true";

document.getElementById("preferences").hidden = false;

// A browser that blocks cookies throws at the mention of storage, and must still be able to watch.
if (navigator.cookieEnabled) {
  for (const button of document.querySelectorAll("[data-preference]")) {
    const name = button.dataset.preference;
    button.setAttribute("aria-pressed", localStorage.getItem(name) ?? true);
    button.addEventListener("click", () => {
      button.setAttribute("aria-pressed", !wants(name));
      localStorage.setItem(name, wants(name));
    });
  }
}
