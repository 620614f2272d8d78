// What a run through a list puts on the stage around the engine's game.

import type { GameView } from "../../generated/types.js";
import { Meanings } from "../board/meanings.tsx";
import type { Event } from "../engine/solo.ts";
import { HelpButton } from "../screens/play/heading.tsx";
import { clueOf, statusOf } from "../screens/play/status.ts";
import { Button } from "../ui/button.tsx";
import { t } from "../ui/messages.ts";
import { openDialog } from "../ui/navigation.ts";
import * as stage from "./stage.tsx";

interface RunScene {
  title: string;
  number: number;
  total: number;
  /** The game's record, and the list's words, for the review. */
  record: string;
  own: string;
  send: (event: Event) => unknown;
  advance: () => unknown;
}

export function drawRun(game: GameView, { title, number, total, record, own, send, advance }: RunScene) {
  const { board, ending } = game;
  const { lang } = board.setup;
  stage.drawRow(game.row);
  stage.draw({
    board,
    status: statusOf(game, { text: title, tone: "quiet" }),
    clue: clueOf(game),
    lead: game.canHint && <HelpButton game={game} send={send} />,
    actions: (
      <span class="count" role="img" aria-label={t("run-progress", { number, total })}>
        {number}/{total}
      </span>
    ),
    result: ending && (
      <>
        <Meanings meanings={ending.meanings} lang={lang} />
        <div class="buttons">
          <Button look="primary" onClick={advance}>
            {t(number === total ? "run-finish" : "room-next")}
          </Button>
          {ending.canReview && (
            <Button onClick={() => openDialog({ name: "review", record, lang, own })}>
              {t("review-title")}
            </Button>
          )}
        </div>
      </>
    ),
  });
}
