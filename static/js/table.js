// The table page. It holds no rule and builds no markup: it sends forms and shows what comes back.

import "./announcer.js";
import "./attention.js";
import "./betting.js";
import "./chat.js";
import "./commands.js";
import "./cutting.js";
import "./hint.js";
import "./share.js";
import "./shortcuts.js";
import "./touch.js";
import { connect } from "./connection.js";

connect();
