// Advice on not losing the history, and the export that keeps it.

import { button, download } from "../controls.js";
import { h } from "../dom.js";
import { t } from "../messages.js";
import { exportHistory, loadHistory } from "../player.js";
import { answerLog } from "../record-log.js";
import { changeSettings } from "../settings.js";
import { showDialog } from "./dialog.js";

export async function downloadHistory() {
  const [answers] = await Promise.all([answerLog.read(""), loadHistory()]);
  let text = exportHistory();
  try {
    if (answers.length > 0) text = await (await import("../practice/export.js")).withAnswers(text);
  } catch {
    showDialog(t("stats-export"), h("p", { role: "alert" }, t("backup-no-practice")));
  }
  download("letrado.json", new Blob([text], { type: "application/json" }));
}

export function showBackup() {
  changeSettings({ backupAdvised: true });
  const isInstalled = matchMedia("(display-mode: standalone)").matches;
  showDialog(
    t("backup-title"),
    h("p", {}, t("backup-why")),
    h("p", {}, t("backup-export")),
    button(t("stats-export"), downloadHistory, "primary"),
    !isInstalled && h("p", {}, t("backup-install")),
  );
}
