// A TV that is showing its code asks whether it has a table yet, or needs a new code.

const PAUSE_MS = 1500;

async function ask() {
  const response = await fetch(location.href, { method: "HEAD", redirect: "manual" }).catch(
    () => null,
  );
  if (response?.type === "opaqueredirect") location.reload();
  else setTimeout(ask, PAUSE_MS);
}

setTimeout(ask, PAUSE_MS);
// This tells guard.js that the script has started.
document.querySelector(".pairing").dataset.line = "waiting";
