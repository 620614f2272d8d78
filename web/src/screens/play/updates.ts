// Starts offline caching once there is a game, and lets a new release take over between games.

import { useLayoutEffect } from "preact/hooks";
import type { Failure, GameView } from "../../../generated/types.js";
import { loadHistory, typedRow } from "../../engine/solo.ts";
import { allowReloads, goOffline } from "../../storage/offline.ts";
import { dialog } from "../../ui/navigation.ts";

/** @param failure Why the screen has no game. */
export function useUpdates(game: GameView | undefined, failure: Failure | undefined) {
  const hasOpened = Boolean(game || failure);
  useLayoutEffect(() => {
    // Neither may take the link or the processor from the first game.
    if (hasOpened) loadHistory().then(goOffline, () => undefined);
  }, [hasOpened]);
  const isUnbegun = hasOpened && !dialog.value && !game?.board.moves;
  const when = failure?.kind === "link" && failure.error.kind === "newer" ? "at-once" : "if-alone";
  useLayoutEffect(() => {
    // The row is watched here, so that typing does not draw the whole screen again.
    const stop = typedRow.subscribe((row) =>
      allowReloads(isUnbegun && !row?.letters.some(Boolean) ? when : "never"),
    );
    return () => {
      stop();
      allowReloads("never");
    };
  }, [isUnbegun, when]);
}
