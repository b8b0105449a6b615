// Calls a player to their turn, and keeps their screen awake.

import { on, table } from "../live/table.js";
import { wants } from "./preferences.js";

const title = document.title;
let wasMyTurn = false;
let audio = null;
let hasAskedToStayAwake = false;

on("shown", () => {
  const call = table.querySelector("[data-my-turn] p");
  document.title = call ? `${call.textContent} · ${title}` : title;
  if (call && !wasMyTurn && audio && wants("sound")) chime();
  wasMyTurn = Boolean(call);
  stayAwake();
});

// Browsers allow sound and vibration only once the page has been touched.
for (const gesture of ["click", "keyup"]) {
  addEventListener(gesture, () => {
    if (navigator.userActivation?.hasBeenActive === false) return;
    audio ??= new AudioContext();
    audio.resume();
  });
}

function chime() {
  navigator.vibrate?.(80);
  [660, 880].forEach((frequency, index) => {
    const start = audio.currentTime + index * 0.11;
    const tone = new OscillatorNode(audio, { frequency });
    const volume = new GainNode(audio, { gain: 0 });
    volume.gain.setTargetAtTime(0.08, start, 0.01);
    volume.gain.setTargetAtTime(0, start + 0.06, 0.07);
    tone.connect(volume).connect(audio.destination);
    tone.start(start);
    tone.stop(start + 0.5);
  });
}

function stayAwake() {
  if (document.hidden || hasAskedToStayAwake) return;
  hasAskedToStayAwake = true;
  navigator.wakeLock?.request("screen").catch(() => {});
}

// Hiding the page releases the lock. The next update asks again.
document.addEventListener("visibilitychange", () => {
  hasAskedToStayAwake = false;
});
