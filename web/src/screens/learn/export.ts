// Adds practice answers to an exported history, and imports them from one.

import { loadProgress } from "../../engine/progress.ts";
import { answerLog } from "../../storage/records.ts";
import { t } from "../../ui/messages.ts";

/** @param history An export of the games. */
export async function withAnswers(history: string): Promise<string> {
  return (await loadProgress()).addToExport(history);
}

/** Returns the lines of the report for the player. */
export async function importAnswers(history: string): Promise<string[]> {
  const { added, unreadable } = (await loadProgress()).importAnswers(history);
  const isStored = await answerLog.add(added);
  return [
    t("import-answers", { n: added.length }),
    ...(unreadable > 0 ? [t("import-skipped", { n: unreadable })] : []),
    ...(isStored ? [] : [t("import-unsaved")]),
  ];
}
