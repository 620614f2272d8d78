// What the status line offers beside a solo game.

import { ArrowRight, RotateCw } from "lucide-preact";
import type { GameView } from "../../../generated/types.js";
import { send } from "../../engine/solo.ts";
import { Button } from "../../ui/button.tsx";
import { t } from "../../ui/messages.ts";
import { takeStep } from "./address.ts";
import { labelOf } from "./titles.ts";

/** The next thing to do or, before the first move, one line on how to play. */
export function Actions({ game: { board, canDiscard, ending, step } }: { game: GameView }) {
  if (ending) return null;
  if (step)
    return (
      <Button look="small" icon={ArrowRight} onClick={takeStep}>
        {labelOf(step)}
      </Button>
    );
  if (canDiscard)
    return (
      <Button look="small" icon={RotateCw} onClick={() => send((player) => player.newWord(false))}>
        {t("game-new")}
      </Button>
    );
  if (board.moves > 0) return null;
  const { grid } = board;
  return (
    <p class="how-to">
      {grid ? t("how-to-grid", { n: grid.boards.length, attempts: grid.attempts }) : t("how-to-hangman")}
    </p>
  );
}
