// The daily ten. It shows the server's frames as the table does, but asks for them by a POST.

import "./controls/shortcuts.js";
import "./daily/answers.js";
import "./daily/new-hands.js";
import "./daily/sharing.js";
import "./daily/sounds.js";
import "./device/announcer.js";
import "./live/art.js";
import "./live/size.js";
import "./pages/boards.js";
import "./taps/waits.js";
import { play } from "./live/playback.js";
import { table } from "./live/table.js";

// After this, the cards have been on the screen for too long to be dealt again.
const LATEST_DEAL_MS = 1000;

const cues = performance.now() < LATEST_DEAL_MS ? JSON.parse(table.dataset.deal ?? "[]") : [];
document.documentElement.className = "scripted";
play([{ parts: {}, marks: { line: "live" }, cues }]);
