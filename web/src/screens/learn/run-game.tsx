// One word of a run, as a game on the stage.

import { useLayoutEffect, useState } from "preact/hooks";
import type { RunView } from "../../../generated/types.js";
import { withAids } from "../../board/aids.tsx";
import { withAbcKeys } from "../../board/early-readers.ts";
import { Meanings } from "../../board/meanings.tsx";
import { Stage } from "../../board/stage.tsx";
import { Button } from "../../ui/button.tsx";
import { t } from "../../ui/messages.ts";
import { titleOf } from "../../ui/names.ts";
import { openDialog } from "../../ui/navigation.ts";
import { HelpButton } from "../play/heading.tsx";
import { clueOf, statusOf } from "../play/status.ts";
import { RunPlayer } from "./run-player.ts";

export function RunGame({ id, view, advance }: { id: string; view: RunView; advance: () => unknown }) {
  const [player] = useState(() => new RunPlayer(id, view));
  useLayoutEffect(() => player.open(), []);
  const game = player.game.value;
  if (!game) return null;
  const { lang, number, total } = view;
  const review = () => openDialog({ name: "review", record: player.record(), lang, own: player.words });
  return (
    <Stage
      id={game.id}
      board={view.choices.earlyReaders ? withAbcKeys(game.board, lang) : game.board}
      row={player.row}
      picture={view.choices.picture}
      onKey={({ name, value = "" }) => player.send((engine) => engine.press(name, value))}
      status={statusOf(game, { text: titleOf(view), tone: "quiet" })}
      clue={withAids(clueOf(game), view.aids, lang, view.turn)}
      lead={game.canHint && <HelpButton game={game} send={player.send} />}
      actions={<RunCount view={view} />}
      result={
        game.ending && (
          <>
            <Meanings meanings={game.ending.meanings} lang={lang} />
            <div class="buttons">
              <Button look="primary" onClick={advance}>
                {t(number === total ? "run-finish" : "room-next")}
              </Button>
              {game.ending.canReview && <Button onClick={review}>{t("review-title")}</Button>}
            </div>
          </>
        )
      }
    />
  );
}

export function RunCount({ view: { number, total } }: { view: { number: number; total: number } }) {
  return (
    <span class="count" role="img" aria-label={t("run-progress", { number, total })}>
      {number}/{total}
    </span>
  );
}
