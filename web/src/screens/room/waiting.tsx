// A player's screens outside a round: before the first, after one that they missed, and at the end.

import { Brain, UsersRound } from "lucide-preact";
import { Azulejo } from "../../ui/azulejo.tsx";
import { Button } from "../../ui/button.tsx";
import { Figure, Figures } from "../../ui/figures.tsx";
import { t } from "../../ui/messages.ts";
import { openOwnDialog } from "../../ui/navigation.ts";
import { Row, Rows } from "../../ui/rows.tsx";
import { Screen } from "../../ui/screen.tsx";
import { DueLine } from "./due.tsx";
import type { PupilProps } from "./playing.tsx";
import { Answer } from "./round.tsx";
import { Podium, Standings } from "./standings.tsx";

type WaitingProps = PupilProps & { trouble: string };

export function Waiting({ view, me, trouble, begin }: WaitingProps & { begin: () => unknown }) {
  const { name, live, rounds, seconds, mode } = view;
  return (
    <Screen title={t("room-welcome", { name: me.name })}>
      <p class="problem" aria-live="polite">
        {trouble}
      </p>
      <div class="card invitation">
        <Azulejo mode={mode === "hangman" ? "hangman" : "termo"} rows={2} columns={12} />
        <h3>{[name, t(`mode-${mode}`)].filter(Boolean).join(" · ")}</h3>
        <p>
          {t("room-words", { n: rounds })} {seconds && t("room-clock", { n: seconds })}
        </p>
        <DueLine view={view} />
        <Answer view={view} />
        {live ? (
          <p class="muted">{t("room-wait")}</p>
        ) : (
          <Button look="primary" onClick={begin}>
            {t("room-start")}
          </Button>
        )}
      </div>
      <ChangePlayerRow />
    </Screen>
  );
}

export function OwnResult({ view, me, trouble }: WaitingProps) {
  const { name, live, rounds, players, practice } = view;
  const isTied = players.some(({ id, rank }) => id !== me.id && rank === me.rank);
  return (
    <Screen title={me.name} detail={[name, t("room-finished")].filter(Boolean).join(" · ")}>
      <p class="problem" aria-live="polite">
        {trouble}
      </p>
      <div class="card own-result">
        <Figures>
          <Figure value={me.found} label={t("room-found-of", { total: rounds })} />
          <Figure value={me.points} label={t("report-points")} />
          {live && <Figure value={me.rank} label={t(isTied ? "room-rank-tied" : "room-rank")} />}
        </Figures>
        <DueLine view={view} />
        {!live && <p class="muted centred">{t("room-teacher-has-it")}</p>}
        {practice && (
          <a class="button primary" href={practice}>
            <Brain />
            {t("room-practise")}
          </a>
        )}
      </div>
      {live && <Podium players={players} />}
      {live && (
        <details>
          <summary>{t("room-standings")}</summary>
          <Standings players={players} me={me.id} />
        </details>
      )}
      <ChangePlayerRow />
    </Screen>
  );
}

function ChangePlayerRow() {
  return (
    <Rows>
      <Row icon={UsersRound} label={t("room-leave")} onClick={() => openOwnDialog("change-player")} />
    </Rows>
  );
}
