// Every page but the table and the TV. Each module does nothing where its element is missing.

import "./pages/boards.js";
import "./pages/coach-offer.js";
import "./pages/confirmations.js";
import "./pages/grades.js";
import { showEdge } from "./pages/house-edge.js";
import "./pages/linked-rules.js";
import "./pages/local-dates.js";
import "./pages/print.js";
import "./pages/share.js";
import "./pages/share-picture.js";
import "./pages/submit-once.js";
import { showAccount } from "./shuffle/account.js";

showAccount();
showEdge(); // The rules can be open before this script has loaded.
