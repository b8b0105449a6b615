// The table page. It holds no rule and builds no markup: it sends forms and shows what comes back.

import "./device/announcer.js";
import "./device/attention.js";
import "./controls/betting.js";
import "./controls/chat.js";
import "./controls/commands.js";
import "./shuffle/cutting.js";
import "./controls/hint.js";
import "./pages/share.js";
import "./controls/shortcuts.js";
import "./controls/touch.js";
import { connect } from "./live/connection.js";

connect();
