// The scoreboard, and the end of a contest.

import type { ContestView } from "../../../../generated/types.js";
import { Button } from "../../../ui/button.tsx";
import { locale, t } from "../../../ui/messages.ts";
import { titleOf } from "../../../ui/names.ts";
import { go } from "../../../ui/navigation.ts";
import { WordTable } from "../../learn/ending.tsx";

/** @param team The team's number, counted from 1. */
export function nameOfTeam({ teams }: ContestView, team: number): string {
  return teams.length > 1 ? t("class-team", { team }) : t("class-everyone");
}

/** @param marked The numbers of the teams to highlight, counted from 1. */
export function Scoreboard({ view, marked }: { view: ContestView; marked: number[] }) {
  if (view.choices.activity === "cards") return null;
  return (
    <ol class={view.teams.length > 4 ? "teams many" : "teams"}>
      {view.teams.map(({ points, isOut }, index) => (
        <li
          class={isOut && view.status ? "out" : undefined}
          aria-current={marked.includes(index + 1) || undefined}
        >
          <span>{nameOfTeam(view, index + 1)}</span>
          <b role="img" aria-label={t("class-points", { n: points })}>
            {points}
          </b>
          {isOut && view.status && <span class="unseen">{t("class-out")}</span>}
        </li>
      ))}
    </ol>
  );
}

export function ContestEnd({ id, view, undo }: { id: string; view: ContestView; undo: () => unknown }) {
  const { teams, leaders, found, missed, choices } = view;
  const asks = choices.activity !== "cards";
  const winners = t(leaders.length > 1 ? "class-tie" : "class-winner", {
    teams: new Intl.ListFormat(locale.value).format(leaders.map(String)),
  });
  return (
    <main class="screen contest-end">
      <h2>{asks && teams.length > 1 ? winners : titleOf(view)}</h2>
      <Scoreboard view={view} marked={leaders} />
      {asks && found + missed.length > 0 && (
        <p>{t("class-found", { n: found, total: found + missed.length })}</p>
      )}
      <WordTable caption={t("report-to-review")} entries={missed} />
      <div class="buttons">
        <Button look="primary" onClick={() => go(`list/${id}`)}>
          {t("run-back")}
        </Button>
        <Button onClick={undo}>{t("class-back")}</Button>
      </div>
    </main>
  );
}

/** What the last turn did, and whose turn it is or what the word was. */
export function newsOf(view: ContestView): string {
  const { news, teams, turn, status, board } = view;
  const latest = news && t(`news-${news.kind}`, { ...news, who: nameOfTeam(view, news.team) });
  const words = board?.secrets.map(({ capitals }) => capitals);
  const whoseTurn = status === "playing" && teams.length > 1 && t("class-turn", { team: turn + 1 });
  const word = status === "lost" && words && t("class-word-was", { words });
  return [latest, whoseTurn, word].filter(Boolean).join(" · ");
}
