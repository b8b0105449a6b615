// The table page. It holds no rule and builds no table markup: it sends forms and shows what
// comes back.

import "./controls/aim.js";
import "./controls/betting.js";
import "./controls/chat.js";
import "./controls/commands.js";
import "./controls/cut-off.js";
import "./controls/going-on.js";
import "./controls/hint.js";
import "./controls/house-rules.js";
import "./controls/looks.js";
import "./controls/saved.js";
import "./controls/shortcuts.js";
import "./controls/side-bets.js";
import "./controls/touch.js";
import "./controls/wanted-coach.js";
import "./device/announcer.js";
import "./device/attention.js";
import "./device/time-left.js";
import "./device/wake-lock.js";
import "./live/art.js";
import "./live/size.js";
import "./motion/podium.js";
import "./pages/confirmations.js";
import "./pages/share.js";
import "./shuffle/cutting.js";
import "./shuffle/mark.js";
import { connect } from "./live/connection.js";

connect();
