// The socket. Each connection is a new one, so nothing tapped while cut off is ever replayed,
// and the server answers each with the whole table.

import { io } from "socket.io-client";
import { setServerTime } from "./clock.js";
import { next, table, tell } from "./table.js";
import { forgetParts, wholeFrame } from "./patches.js";
import { play, startOver } from "./playback.js";

const PATIENCE_MS = 4000;
const LONGEST_WAIT_MS = 1500;
const REFUSED_WAIT_MS = 5000;
const MANY_FAILURES = 20;
const NEEDS_RELOAD = ["NO_SUCH_TABLE", "OUTDATED_PAGE"];

const banner = document.getElementById("offline");
let socket = null;
let retry = null;
let failures = 0;
// The first socket need not be sent what the page came with, unless that has a refused form.
let showing = table.dataset.reason
  ? null
  : [Number(table.dataset.version), document.documentElement.lang];

// "connecting" is a moment's wait that nobody is told of. "cut" lasts until the line is "live".
function setLine(state) {
  table.dataset.line = state;
  tell("line");
}

export function connect() {
  hangUp();
  startOver();
  forgetParts();
  if (table.dataset.line !== "cut") setLine("connecting");
  // Longer after each failure, or a busy server would only ever answer those who had given up.
  const patience = PATIENCE_MS * Math.min(1 + failures / 2, 3);
  socket = io({
    auth: {
      table: table.dataset.code,
      assets: table.dataset.assets,
      visible: !document.hidden,
      tv: table.hasAttribute("data-tv"),
      showing,
    },
    // Some networks swallow WebSockets without a word, so every other try starts by polling.
    transports: failures % 2 ? ["polling", "websocket"] : ["websocket"],
    path: `${table.dataset.root}/socket.io`,
    forceNew: true,
    reconnection: false,
    timeout: patience,
  });
  showing = null;
  socket.on("update", receive);
  socket.on("closed", () => location.replace(`${table.dataset.root}/deleted`));
  socket.on("reload", () => location.replace(location.pathname));
  socket.on("disconnect", () => cutOff());
  socket.on("connect_error", (error) => cutOff(error.data));
  retry = setTimeout(cutOff, patience);
}

/** Resolves to the server's answer, or to null if none came. */
export async function send(fields) {
  if (table.dataset.line === "connecting") await next("line");
  if (table.dataset.line !== "live") return null;
  const sentOn = socket;
  try {
    return await sentOn.timeout(PATIENCE_MS).emitWithAck("command", fields);
  } catch {
    if (socket === sentOn) cutOff();
    return null;
  }
}

function receive({ frames, now }) {
  const whole = frames.map(wholeFrame);
  setServerTime(now);
  if (table.dataset.line !== "live") {
    forgetParts();
    clearTimeout(retry);
    failures = 0;
    banner.textContent = "";
    setLine("live");
  }
  play(whole);
}

function hangUp() {
  clearTimeout(retry);
  socket?.off().disconnect();
  socket = null;
}

function cutOff(answer) {
  if (NEEDS_RELOAD.includes(answer?.reason)) return location.replace(location.pathname);
  hangUp();
  const { words, later = words } = banner.dataset;
  const text = answer?.refusal ?? (failures < MANY_FAILURES ? words : later);
  if (banner.textContent !== text) banner.textContent = text;
  setLine("cut");
  // Spread out, so that a restarted server is not met by everyone at once.
  const wait = Math.min(100 * 2 ** failures++, LONGEST_WAIT_MS) * (0.5 + Math.random() / 2);
  retry = setTimeout(connect, answer ? REFUSED_WAIT_MS : wait);
}

// A phone that slept reports its dead socket as open, so waking never trusts the old one.
function wake() {
  failures = 0;
  connect();
}

document.addEventListener("visibilitychange", () => {
  if (!document.hidden) wake();
  else if (socket) socket.emit("visible", false);
});
document.addEventListener("resume", wake);
addEventListener("pageshow", (event) => event.persisted && wake());
addEventListener("online", wake);
addEventListener("offline", () => cutOff());
