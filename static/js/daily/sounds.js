// Each square has its sound, and a perfect ten has confetti.

import { on, table } from "../live/table.js";
import { throwConfetti } from "../motion/confetti.js";
import { centreOf } from "../motion/flying.js";
import { sound } from "../motion/sounds.js";

const SOUNDS = { green: "win", yellow: "pop", red: "loss" };
const CONFETTI_PIECES = 100;

let last = table.dataset.grade;

on("shown", () => {
  const { grade } = table.dataset;
  if (grade && grade !== last) sound(SOUNDS[grade]);
  last = grade;
});

const perfect = table.querySelector("[data-perfect]");
if (perfect) throwConfetti(centreOf(perfect), CONFETTI_PIECES);
