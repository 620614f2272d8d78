// The tables of a report, on a room or on results that came as links.

import { h } from "../dom.js";
import { t } from "../../ui/messages.ts";
import { table } from "./page.js";

/** @import { Report } from "../../../generated/types.js" */

/** @param {Report} report */
export function reportTables({ words, pupils }) {
  const share = (/** @type {Report["words"][0]} */ { missed, played }) => missed.length / played;
  const hardest = words.filter(({ played }) => played > 0).sort((a, b) => share(b) - share(a));
  if (!hardest.length) return [h("p", {}, t("report-empty"))];
  /** @type {(n: number, total: number) => string} */
  const outOf = (n, total) => t("report-out-of", { n, total });
  const both = [
    table(
      t("report-by-word"),
      [t("create-word"), t("report-missed"), t("report-who")],
      hardest.map(({ word, played, missed }) => [word, outOf(missed.length, played), missed.join(", ")]),
    ),
    table(
      t("report-by-pupil"),
      [t("report-pupil"), t("report-points"), t("report-won"), t("report-to-review")],
      pupils.map(({ name, points, won, played, rounds }) => {
        const missed = words.filter((_, round) => rounds[round] === 0).map(({ word }) => word);
        return [name, points, outOf(won, played), missed.join(", ")];
      }),
    ),
  ];
  both.forEach((element) => element.classList.add("card", "whole"));
  return both;
}

/** @param {import("../../../generated/types.js").Entry[]} missed */
export function missedTable(missed) {
  const rows = missed.map(({ word, clue }) => [word, clue]);
  return rows.length > 0 && table(t("report-to-review"), [t("create-word"), t("game-clue")], rows);
}
