// Starts the page.

import { iconButton } from "./controls.js";
import { byId, fill } from "./dom.js";
import { Refused } from "./engine.js";
import { config } from "./files.js";
import { explain, loadMessages, t } from "./messages.js";
import { applyLook } from "./settings.js";
import { showHelp } from "./sheets/help.js";
import { showSettings } from "./sheets/settings.js";
import * as solo from "./solo.js";
import { stand, tell } from "./status.js";
import { onTrouble } from "./storage.js";

applyLook();
await loadMessages((await config).lang);
fill(byId("lead"), iconButton("help", t("help.title"), showHelp));
fill(byId("tools"), iconButton("settings", t("settings.title"), () => showSettings(solo.refresh)));
try {
  await solo.start();
} catch (error) {
  stand(error instanceof Refused ? explain("setup", error.outcome) : t("game.cannot-load"));
}
onTrouble((trouble) => tell(t(`storage.${trouble}`)));
