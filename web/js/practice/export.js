// The answers of practice, in the history's export.

import { t } from "../messages.js";
import { answerLog } from "../record-log.js";
import { loadProgress } from "./progress.js";

/** @param {string} history An export of the games. */
export async function withAnswers(history) {
  return (await loadProgress()).addToExport(history);
}

/**
 * @param {string} history
 * @returns {Promise<string[]>} What to tell the player.
 */
export async function importAnswers(history) {
  /** @type {{ added: string[], unreadable: number }} */
  const { added, unreadable } = JSON.parse((await loadProgress()).importAnswers(history));
  const isStored = await answerLog.add(added);
  return [
    t("import-answers", { n: added.length }),
    ...(unreadable > 0 ? [t("import-skipped", { n: unreadable })] : []),
    ...(isStored ? [] : [t("import-unsaved")]),
  ];
}
