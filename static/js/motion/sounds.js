// Quiet sounds, made on the spot, so there is nothing to download.

import { wants } from "../device/preferences.js";

// A fanfare for each size of win, in semitones above A.
const FANFARES = [[], [3, 10], [3, 7, 10], [3, 7, 10, 15], [3, 7, 10, 15, 10, 15, 19, 22]];

const SOUNDS = {
  card: (at) => rustle(at, { pitch: 2600, seconds: 0.07, volume: 0.14 }),
  chip: (at) => {
    for (const [gap, pitch] of [
      [0, 4300],
      [0.045, 5200],
    ]) {
      rustle(at + gap, { pitch, seconds: 0.025, volume: 0.3, sharpness: 9 });
    }
  },
  slide: (at) => rustle(at, { pitch: 1500, seconds: 0.5, volume: 0.12 }),
  lie: (at) => melody(at, [-2, -3, -4, -8], 0.17),
  pop: (at) => note(at, 8, 0.03),
  turn: (at) => melody(at, [7, 12], 0.11),
  hurry: (at) => melody(at, [19, 14, 19, 14, 19], 0.13),
  loss: (at) => melody(at, [-14, -19], 0.13),
  win: (at, cheer) => melody(at, FANFARES[cheer], 0.09),
};

let audio = null;
let noise = null;
let mayBeStuck = false;
let onAudible = () => {};

export function sound(name, delayMs = 0, size = 1) {
  const isHeard = audio?.state === "running" && wants("sound");
  if (isHeard) SOUNDS[name](audio.currentTime + delayMs / 1000, size);
}

export function vibrate(pattern) {
  if (audio && wants("sound")) navigator.vibrate?.(pattern);
}

/** Some TVs play with no press of a key, so this tries at once. */
export function whenAudible(listener) {
  onAudible = listener;
  wake();
}

function wake() {
  if (!window.AudioContext) return;
  audio ??= new AudioContext();
  audio.resume().then(onAudible, () => {});
}

// Browsers allow sound and vibration only once the page has been touched.
for (const gesture of ["click", "touchend", "keyup"]) {
  addEventListener(gesture, wakeByGesture, { capture: true });
}

// Locking an iPhone interrupts the sound, and it does not start again by itself. It may not start
// when asked either, so the first touch afterwards replaces it.
document.addEventListener("visibilitychange", () => {
  if (document.hidden || !audio) return;
  mayBeStuck = true;
  wake();
});

function wakeByGesture() {
  if (navigator.userActivation?.hasBeenActive === false) return;
  if (mayBeStuck) {
    audio.close().catch(() => {});
    [audio, mayBeStuck] = [null, false];
  }
  wake();
}

function melody(at, semitones, gap) {
  for (const [index, semitone] of semitones.entries()) note(at + index * gap, semitone, 0.07);
}

function note(at, semitone, volume) {
  const tone = new OscillatorNode(audio, {
    frequency: 440 * 2 ** (semitone / 12),
    type: "triangle",
  });
  tone.connect(fading(at, volume, 0.08));
  tone.start(at);
  tone.stop(at + 0.6);
}

function rustle(at, { pitch, seconds, volume, sharpness = 1 }) {
  noise ??= whiteNoise();
  const source = new AudioBufferSourceNode(audio, { buffer: noise });
  const filter = new BiquadFilterNode(audio, { type: "bandpass", frequency: pitch, Q: sharpness });
  source.connect(filter).connect(fading(at, volume, seconds / 3));
  source.start(at);
}

function fading(at, volume, seconds) {
  const gain = new GainNode(audio, { gain: 0 });
  gain.gain.setTargetAtTime(volume, at, 0.003);
  gain.gain.setTargetAtTime(0, at + 0.015, seconds);
  gain.connect(audio.destination);
  return gain;
}

function whiteNoise() {
  const buffer = audio.createBuffer(1, audio.sampleRate / 4, audio.sampleRate);
  const samples = buffer.getChannelData(0);
  samples.set(samples.map(() => Math.random() * 2 - 1));
  return buffer;
}
