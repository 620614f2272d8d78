// A class's results as a spreadsheet: pupils by assignments, every result in full, and the missed words.

import type { Gradebook, PupilRow, Results, Score } from "../../../../generated/types.js";
import type { Cell, Sheet } from "../../../engine/spreadsheet.ts";
import { dayText } from "../../../ui/dates.ts";
import { t } from "../../../ui/messages.ts";
import { titleOf } from "../../../ui/names.ts";
import { saveSpreadsheet } from "../save-spreadsheet.ts";
import { factsOf, placeOf, wordOf } from "./facts.ts";
import { absenceOf } from "./score.tsx";

export function saveGradebook(name: string, book: Gradebook) {
  return saveSpreadsheet(name, [grid(book), details(book), missedWords(book)]);
}

function percent(value: number | null): Cell {
  return value === null ? null : { value: value / 100, format: "0%" };
}

/** A spreadsheet's dates have no time zone, so the local day is written as that day in UTC. */
function day(time: number | null): Cell {
  return time === null ? null : { value: new Date(dayText(time)), format: "yyyy-mm-dd" };
}

function scoreCell(score: Score | null, results: Results, { pupil }: PupilRow): Cell {
  if (score && score.percent !== null) return percent(score.percent);
  if (score && score.played > 0) return t("results-unfinished", { n: score.played, total: score.outOf });
  return absenceOf(results, pupil !== null) || null;
}

function grid({ columns, rows }: Gradebook): Sheet {
  const titles = columns.map(({ results }) => `${titleOf(results)}\n${factsOf(results)}`);
  const cells = (row: PupilRow) => row.scores.map((score, at) => scoreCell(score, columns[at].results, row));
  return {
    name: t("form-class"),
    headings: [t("report-pupil"), t("results-average"), ...titles],
    widths: [30, 10, 26],
    rows: rows.map((row) => [row.name, percent(row.average), ...cells(row)]),
  };
}

function details({ columns, rows }: Gradebook): Sheet {
  const line = (name: string, results: Results, score: Score): Cell[] => [
    ...[name, titleOf(results), placeOf(results), results.activity && t(`mode-${results.activity}`)],
    ...[
      day(results.time),
      score.found,
      score.played,
      results.entries.length,
      percent(score.percent),
      score.points,
    ],
    score.missed.map((index) => wordOf(results, index)).join(", "),
  ];
  return {
    name: t("sheet-results"),
    headings: [
      ...[t("report-pupil"), t("sheet-list"), t("sheet-place"), t("form-activity"), t("sheet-date")],
      ...[
        t("report-won"),
        t("report-played"),
        t("sheet-words"),
        "%",
        t("report-points"),
        t("report-to-review"),
      ],
    ],
    widths: [30, 26, 12, 18, 12, 10, 10, 10, 8, 8, 60],
    rows: columns.flatMap(({ results }, at) =>
      rows.flatMap(({ name, scores: { [at]: score } }) => (score ? [line(name, results, score)] : [])),
    ),
  };
}

function missedWords({ missedWords, rows }: Gradebook): Sheet {
  return {
    name: t("missed-title"),
    headings: [t("create-word"), t("game-clue"), t("report-missed"), t("sheet-played-by"), t("report-who")],
    widths: [24, 40, 12, 12, 60],
    rows: missedWords.map(({ entry, rows: missed, played }) => [
      ...[entry.word, entry.clue, missed.length, played],
      missed.map((at) => rows[at].name).join(", "),
    ]),
  };
}
