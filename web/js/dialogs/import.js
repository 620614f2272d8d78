// Importing a history, and saying what it changed.

import { languageName } from "../languages.js";
import { t } from "../messages.js";
import { importHistory } from "../player.js";

/** @import { Change, Import, Stats } from "../../generated/types.js" */
/** @import { Category } from "./stats.js" */

/** This size holds hundreds of thousands of games, so a larger file cannot be a history. */
const MOST_BYTES = 100_000_000;

/**
 * @param {File} file
 * @param {Category} shown The category on the screen.
 * @param {boolean} own Whether the screen shows games of the host's own list.
 * @returns {Promise<{ lines: string[], changed?: Category }>} The lines of the report, and a category whose
 *   statistics changed.
 */
export async function importFile(file, shown, own) {
  const text = file.size > MOST_BYTES ? "" : await file.text().catch(() => "");
  const { effects, stored } = await importHistory(text);
  for (const effect of effects) {
    if (effect.kind === "not-imported") return { lines: [t(`import-${effect.error.kind}`, effect.error)] };
    if (effect.kind !== "imported") continue;
    const { changes } = effect.import;
    const changed = changes.map(({ after }) => after).filter((stats) => stats.own === own);
    const isShown = (/** @type {Stats} */ { mode, series, lang }) =>
      mode === shown.mode && series === shown.series && lang === shown.lang;
    return {
      lines: [summary(effect.import, stored), ...changes.map(describe), ...(await importPractice(text))],
      changed: changed.find(isShown) ?? changed[0],
    };
  }
  return { lines: [] };
}

/**
 * Imports an export's practice answers. The practice code is loaded only if the export has some.
 * @param {string} text
 */
async function importPractice(text) {
  if (!text.includes('"practice"')) return [];
  try {
    return await (await import("../practice/export.js")).importAnswers(text);
  } catch {
    return [t("backup-no-practice")];
  }
}

/**
 * @param {Import} counts
 * @param {boolean} stored
 */
function summary({ added, known, damaged, newer, takesBackAWin }, stored) {
  const sentences = [
    t("import-done", { added, known }),
    damaged > 0 && t("import-skipped", { n: damaged }),
    newer > 0 && t("import-skipped-newer", { n: newer }),
    takesBackAWin && t("import-earlier-loss"),
    !stored && t("import-unsaved"),
  ];
  return sentences.filter(Boolean).join(" ");
}

/** @param {Change} change */
function describe({ before, after }) {
  const both = (/** @type {keyof Stats} */ figure) => `${before[figure]} → ${after[figure]}`;
  const parts = [t(`mode-${after.mode}`), t(`series-${after.series}`), languageName(after.lang)];
  const category = [...parts, ...(after.own ? [t("stats-own")] : [])].join(" · ");
  return t("import-change", {
    category,
    played: both("played"),
    wins: both("wins"),
    streak: both("currentStreak"),
  });
}
