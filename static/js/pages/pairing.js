// A TV that is showing its code asks whether it has a table yet, or needs a new code.

const PAUSE_MS = 1500;

async function ask() {
  const response = await fetch(location.href, { method: "HEAD", redirect: "manual" }).catch(
    () => null,
  );
  if (response?.type === "opaqueredirect") location.reload();
  else setTimeout(ask, PAUSE_MS);
}

if (document.querySelector("[data-waits-for-table]")) setTimeout(ask, PAUSE_MS);
