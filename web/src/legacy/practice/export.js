// Adds practice answers to an exported history, and imports them from one.

import { t } from "../../ui/messages.ts";
import { answerLog } from "../../storage/records.ts";
import { loadProgress } from "./progress.js";

/** @param {string} history An export of the games. */
export async function withAnswers(history) {
  return (await loadProgress()).addToExport(history);
}

/**
 * @param {string} history
 * @returns {Promise<string[]>} The lines of the report for the player.
 */
export async function importAnswers(history) {
  const { added, unreadable } = (await loadProgress()).importAnswers(history);
  const isStored = await answerLog.add(added);
  return [
    t("import-answers", { n: added.length }),
    ...(unreadable > 0 ? [t("import-skipped", { n: unreadable })] : []),
    ...(isStored ? [] : [t("import-unsaved")]),
  ];
}
