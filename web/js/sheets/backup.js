// Advice on not losing the history, and the export that keeps it.

import { button, download } from "../controls.js";
import { h } from "../dom.js";
import { t } from "../messages.js";
import { exportHistory, loadHistory } from "../player.js";
import { changeSettings } from "../settings.js";
import { showSheet } from "./sheet.js";

export async function downloadHistory() {
  await loadHistory();
  download("letrado.json", new Blob([exportHistory()], { type: "application/json" }));
}

export function showBackup() {
  changeSettings({ backupAdvised: true });
  const isInstalled = matchMedia("(display-mode: standalone)").matches;
  showSheet(
    t("backup.title"),
    h("p", {}, t("backup.why")),
    h("p", {}, t("backup.export")),
    button(t("stats.export"), downloadHistory, "primary"),
    !isInstalled && h("p", {}, t("backup.install")),
  );
}
