// The tests run in one process, so that they share one browser.

import "./saving.ts";
import "./sharing.ts";
import "./playing.ts";
