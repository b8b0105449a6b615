// Every page but the table and the TV. Each module does nothing where its element is missing.

import "./pages/local-dates.js";
import "./pages/share.js";
import "./pages/share-picture.js";
import "./pages/submit-once.js";
import "./shuffle/my-cuts.js";
