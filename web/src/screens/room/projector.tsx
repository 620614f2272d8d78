// The screen that the class sees. It fills the window and never scrolls. It shows no word until a round is
// over.

import { Maximize } from "lucide-preact";
import type { RoomView, Standing } from "../../../generated/types.js";
import { CuePicture, ListenButton } from "../../board/aids.tsx";
import { Blanks } from "../../board/blanks.tsx";
import { useEarlyType } from "../../board/early-readers.ts";
import { Options } from "../../board/options.tsx";
import { ClueText } from "../../board/word-card.tsx";
import { Azulejo } from "../../ui/azulejo.tsx";
import { Button, IconButton } from "../../ui/button.tsx";
import { hasFullScreen, setFullScreen } from "../../ui/full-screen.ts";
import { useBodyClass } from "../../ui/hooks.ts";
import { t } from "../../ui/messages.ts";
import { useKept } from "../../ui/navigation.ts";
import { Advance } from "./advance.tsx";
import type { HostProps } from "./host.tsx";
import { Invite } from "./invite.tsx";
import { troubleText } from "./problems.ts";
import { Answer, Marks, Timer, headlineOf, isInRound } from "./round.tsx";
import { Podium, Standings } from "./standings.tsx";

/** How many players the standings show: as many as can be read from the back of a room. */
const TOP = 8;

export function Projector({ hosted, connection, view }: HostProps) {
  const { phase, mode, answer, name } = view;
  const { code } = hosted.room;
  useBodyClass("projecting");
  useEarlyType(view.earlyReaders);
  // The last word stays on the screen until the host calls for the podium. A game that was over already opens on it.
  const [wantsPodium, setWantsPodium] = useKept("podium", () => phase === "finished");
  const isOver = phase === "finished" && mode !== "cards";
  if (isOver && (wantsPodium || !answer))
    return (
      <main class="projector finale">
        <Azulejo mode="quarteto" rows={1} columns={32} />
        <h2>{name || t("room-finished")}</h2>
        <Podium players={view.players} />
      </main>
    );
  return (
    <main class="projector">
      <div class="projector-head">
        <h2>{headlineOf(view)}</h2>
        <Timer connection={connection} />
        <p>{troubleText(connection.trouble.value) || name}</p>
        {view.round !== null && <b>{t("game-labelled", { label: t("room-code"), text: code })}</b>}
      </div>
      <Body view={view} code={code} />
      <div class="buttons">
        {phase !== "finished" && (
          <ListenButton word={view.aids.spoken} lang={view.lang} turn={String(view.round)} />
        )}
        <Advance connection={connection} view={view} />
        {isOver && (
          <Button look="primary" onClick={() => setWantsPodium(true)}>
            {t("room-see-podium")}
          </Button>
        )}
        {hasFullScreen && (
          <IconButton icon={Maximize} label={t("class-full-screen")} onClick={() => setFullScreen()} />
        )}
      </div>
    </main>
  );
}

function Body({ view, code }: { view: RoomView; code: string }) {
  const { round, answer, clue, blanks, choice, players, mode } = view;
  if (round === null)
    return (
      <div class="projector-lobby">
        <Invite code={code} />
        <h3>{t("room-players", { n: players.length })}</h3>
        <Wall view={view} />
      </div>
    );
  if (answer)
    return (
      <div key={round} class={mode === "cards" ? "projector-card" : "projector-standings"} aria-live="polite">
        {mode === "cards" && <CuePicture code={view.aids.picture} />}
        <Answer view={view} />
        {mode !== "cards" && <Standings players={players} most={TOP} />}
      </div>
    );
  return (
    <div class="projector-round">
      <div class="projector-question" aria-live="polite">
        <CuePicture code={view.aids.picture} />
        {clue && <ClueText clue={clue} />}
        {choice ? <Options options={choice.options} /> : blanks && <Blanks blanks={blanks} />}
      </div>
      <Wall view={view} />
    </div>
  );
}

/** Every player's progress. Each keeps a fixed place, and the tiles shrink so that all of them fit. */
function Wall({ view }: { view: RoomView }) {
  const { players, live, rounds, mode } = view;
  // A tile is about twice as wide as it is tall. The lobby's wall is narrower, as it stands beside the QR code.
  const columns = Math.max(3, Math.ceil(Math.sqrt(players.length * (view.round === null ? 0.6 : 1.2))));
  const rows = Math.max(3, Math.ceil(players.length / columns));
  const tile = (player: Standing) => {
    const { id, name, status, left, round } = player;
    const isDone = isInRound(view, player) && status !== "playing";
    const state = left ? "away" : isDone && status === "won" ? "won" : isDone ? "lost" : undefined;
    return (
      <li key={id} class={state} style={{ "--letters": name.length }}>
        <bdi>{name}</bdi>
        {left && <small>{t("room-has-left")}</small>}
        {!left && live && mode !== "cards" && <Marks view={view} player={player} />}
        {!left && !live && round !== null && <small>{`${round + 1}/${rounds}`}</small>}
      </li>
    );
  };
  return (
    <div class="wall">
      <ul style={{ "--columns": columns, "--rows": rows }}>
        {players.toSorted((a, b) => a.id - b.id).map(tile)}
      </ul>
    </div>
  );
}
