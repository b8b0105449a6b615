// A passing message in the top bar, where it covers nothing.

const TOAST_MS = 5000;

const toast = document.getElementById("toast");
let timer = null;

export function showToast(...content) {
  toast.replaceChildren(...content);
  toast.hidden = false;
  clearTimeout(timer);
  timer = setTimeout(() => {
    toast.hidden = true;
  }, TOAST_MS);
}
