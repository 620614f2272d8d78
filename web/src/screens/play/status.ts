// What the stage says of one of the engine's games.

import type { GameView } from "../../../generated/types.js";
import { endingOf } from "../../board/narration.ts";
import type { Status } from "../../board/status-line.tsx";
import { t } from "../../ui/messages.ts";

/** The game's standing message, which is `caption` when there is no news. */
export function statusOf({ board, ending, thinking, hint }: GameView, caption: Status): Status {
  if (ending) return { text: endingOf(board), tone: "loud" };
  if (thinking) return { text: t("hint-thinking"), tone: "quiet" };
  return hint ? { text: t(`hint-${hint.kind}`, hint), tone: "loud" } : caption;
}

export function clueOf({ clue }: GameView): string | undefined {
  return clue ? t("game-clue-is", { clue }) : undefined;
}
