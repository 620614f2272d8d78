// Pupils by assignments, the latest assignment first.

import type { Gradebook, Results } from "../../../../generated/types.js";
import { shortDate } from "../../../ui/dates.ts";
import { t } from "../../../ui/messages.ts";
import { titleOf } from "../../../ui/names.ts";
import { placeOf } from "./facts.ts";
import { Percent, ScoreTag } from "./score.tsx";

/** @param classId The class, if the pupils are one's. Their names then lead to their own screens. */
export function Grid({
  book: { columns, rows, assignments },
  classId,
}: {
  book: Gradebook;
  classId?: string;
}) {
  const hasAverage = assignments > 1;
  return (
    <div class="gradebook" tabIndex={0} role="group" aria-label={t("sheet-results")}>
      <table>
        <thead>
          <tr>
            <th scope="col">{t("report-pupil")}</th>
            {hasAverage && <th scope="col">{t("results-average")}</th>}
            {columns.map(({ results }) => (
              <Heading key={results.id} results={results} />
            ))}
          </tr>
        </thead>
        <tbody>
          {rows.map(({ pupil, name, average, scores }) => (
            <tr class={classId && pupil === null ? "stranger" : undefined}>
              <th scope="row">{pupil === null ? name : <a href={`#class/${classId}/${pupil}`}>{name}</a>}</th>
              {hasAverage && (
                <td class="average">
                  <Percent percent={average} />
                </td>
              )}
              {scores.map((score, at) => (
                <td>
                  <ScoreTag score={score} results={columns[at].results} isExpected={pupil !== null} />
                </td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  );
}

function Heading({ results }: { results: Results }) {
  const { id, activity, time } = results;
  return (
    <th scope="col">
      <a href={`#results/${id}`}>
        <b>{titleOf(results)}</b> <span>{activity && t(`mode-${activity}`)}</span>{" "}
        <span>{[activity && placeOf(results), time && shortDate(time)].filter(Boolean).join(" · ")}</span>
      </a>
    </th>
  );
}
