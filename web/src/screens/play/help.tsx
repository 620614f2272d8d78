// How to play. It opens on the rules of the game that is on the stage.

import type { BoardView, Mark } from "../../../generated/types.js";
import { stagedBoard } from "../../board/stage.tsx";
import { Tiles } from "../../board/tiles.tsx";
import { fileUrl } from "../../engine/transport/network.ts";
import { Dialog } from "../../ui/dialog.tsx";
import { useAnswer } from "../../ui/hooks.ts";
import { t } from "../../ui/messages.ts";

export function HelpDialog() {
  const board = stagedBoard.value;
  const notices = useAnswer("", () => fileUrl("notices.txt"));
  return (
    <Dialog title={t("help-title")}>
      {board && <h3>{t(`mode-${board.setup.mode}`)}</h3>}
      {board?.hangman ? <p>{t("help-hangman")}</p> : board && <GridRules board={board} />}
      <div class="rows">
        {(["hint", "daily", "options"] as const).map((topic) => (
          <details>
            <summary>{t(`help-${topic}-title`)}</summary>
            <p>{t(`help-${topic}`)}</p>
          </details>
        ))}
      </div>
      <p class="muted">
        {t("help-privacy")}{" "}
        <a href={notices?.value} target="_blank">
          {t("help-notices")}
        </a>
      </p>
    </Dialog>
  );
}

function GridRules({ board: { grid } }: { board: BoardView }) {
  if (!grid) return null;
  return (
    <>
      <p>
        {t("how-to-grid", { n: grid.boards.length, attempts: grid.attempts })} {t("help-colours")}
      </p>
      {grid.boards.length > 1 && <p>{t("help-boards")}</p>}
      <Sample mark="correct" place={0} />
      <Sample mark="present" place={2} />
      <Sample mark="absent" place={3} />
      <p>
        {t("help-accents")} {t("help-cursor")}
      </p>
    </>
  );
}

function Sample({ mark, place }: { mark: Mark; place: number }) {
  const letters = [...t(`help-${mark}-word`)];
  return (
    <div class="sample">
      <Tiles letters={letters} marks={letters.map((_, index) => (index === place ? mark : undefined))} />
      <p>{t(`help-${mark}`, { letter: letters[place] })}</p>
    </div>
  );
}
