// The TV. It only watches.

import "./device/wake-lock.js";
import "./live/art.js";
import "./live/size.js";
import "./motion/podium.js";
import { connect } from "./live/connection.js";
import { whenAudible } from "./motion/sounds.js";

const silent = document.getElementById("silent");
silent.hidden = false;
whenAudible(() => {
  silent.hidden = true;
});

connect();
