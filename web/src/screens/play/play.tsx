// The screen of solo play: the game that the address names, or why there is none.

import { ArrowRight, RotateCw } from "lucide-preact";
import { useLayoutEffect, useMemo, useState } from "preact/hooks";
import type { Failure, GameView, View } from "../../../generated/types.js";
import type { Key } from "../../board/keys.ts";
import { Stage } from "../../board/stage.tsx";
import { listenToEffects, send, sendKey, startSolo, typedRow, view } from "../../engine/solo.ts";
import { settings } from "../../storage/settings.ts";
import { trouble } from "../../storage/trouble.ts";
import { Button } from "../../ui/button.tsx";
import { useLasted, useRetries } from "../../ui/hooks.ts";
import { t } from "../../ui/messages.ts";
import { type Visit, visit } from "../../ui/navigation.ts";
import { LanguageOffer, offeredLanguage } from "../settings/offer.tsx";
import {
  noteTheDay,
  openAddress,
  openedVisit,
  showAddress,
  takeStep,
  wake,
  wantedAddress,
} from "./address.ts";
import { earlyKeys, earlyRow, expectedBoard, fetchWordsFor, takeEarlyKeys } from "./early.ts";
import { showEffect } from "./effects.ts";
import { WaysOn, whyNotOpened } from "./failure.tsx";
import { Heading } from "./heading.tsx";
import { Result } from "./result.tsx";
import { clueOf, statusOf } from "./status.ts";
import { captionOf, labelOf } from "./titles.ts";
import { useUpdates } from "./updates.ts";

/** A game that is ready this soon after the page was asked for is drawn with no empty grid before it. */
const QUICK_START_MS = 400;

function press({ name, value = "" }: Key) {
  noteTheDay();
  sendKey(name, value);
}

/** The engine's view of the current address, once it has one, or else why the address has no game. */
function useView(): { current?: View; failure?: Failure; retry: () => void } {
  const [tries, setTries] = useState(0);
  /** The visit whose files failed to load. It shows the failure while they are tried again. */
  const [failedVisit, setFailedVisit] = useState<Visit>();
  useLayoutEffect(() => {
    let isWanted = true;
    earlyKeys.value = [];
    startSolo().then(
      () => isWanted && openAddress(),
      () => setFailedVisit(visit.peek()),
    );
    return () => void (isWanted = false);
  }, [visit.value, tries]);
  useLayoutEffect(() => listenToEffects((effect) => void showEffect(effect, send)), []);
  useLayoutEffect(() => {
    document.addEventListener("visibilitychange", wake);
    return () => document.removeEventListener("visibilitychange", wake);
  }, []);
  const current = openedVisit.value === visit.value ? view.value : undefined;
  useLayoutEffect(() => {
    if (current) showAddress(current);
    if (current?.game || current?.failure)
      setFailedVisit(current.failure?.kind === "not-loaded" ? visit.peek() : undefined);
  }, [current]);
  const isRetrying = failedVisit === visit.value && !current?.game;
  const retry = () => setTries((count) => count + 1);
  useRetries(isRetrying, retry);
  return { current, failure: current?.failure ?? (isRetrying ? { kind: "not-loaded" } : undefined), retry };
}

export function Play() {
  const { current, failure, retry } = useView();
  const game = current?.game ?? undefined;
  const address = current?.address ?? wantedAddress();
  const expected = useMemo(() => expectedBoard(address), [address, settings.value]);
  const standIn = useMemo(() => earlyRow(expected?.grid?.length ?? 0), [expected]);
  const patience = QUICK_START_MS - performance.now();
  const isSlow = useLasted(!view.value, patience) || (!view.value && patience <= 0);
  const offer = offeredLanguage();
  useUpdates(game, Boolean(game || failure));
  useLayoutEffect(() => expected && fetchWordsFor(expected), []);
  useLayoutEffect(
    () => game && takeEarlyKeys(game.board, expected).forEach(press),
    [game?.id, Boolean(game)],
  );

  const picture = settings.value.picture === "balloons" ? "balloons" : "gallows";
  const heading = (
    <Heading
      mode={current?.mode ?? expected?.setup.mode}
      isDaily={current ? current.series === "daily" : address.includes("/")}
      game={game}
    />
  );
  const frame = { row: typedRow, picture, onKey: press, heading } as const;
  if (failure)
    return (
      <Stage
        {...frame}
        id="failed"
        onKey={() => undefined}
        status={{ text: whyNotOpened(failure, expected), tone: "loud" }}
        result={<WaysOn failure={failure} retry={retry} />}
      />
    );
  if (!game) {
    const keepKey = (key: Key) => (earlyKeys.value = [...earlyKeys.value, key]);
    const status = { text: t("game-loading"), tone: isSlow ? "quiet" : "unseen" } as const;
    return (
      <Stage
        {...frame}
        id="waiting"
        isBusy
        board={isSlow || view.value ? expected : undefined}
        row={standIn}
        onKey={keepKey}
        status={status}
      />
    );
  }
  const caption = trouble.value ? t(`storage-${trouble.value.kind}`) : captionOf(game);
  return (
    <Stage
      {...frame}
      id={game.id}
      board={game.board}
      status={statusOf(game, { text: caption, tone: "unseen" })}
      actions={
        <>
          {offer && <LanguageOffer language={offer} />}
          <Actions game={game} />
        </>
      }
      clue={clueOf(game)}
      result={game.ending && <Result game={game} ending={game.ending} />}
      hasCard
    />
  );
}

/** What the status line offers when it has nothing to say: the next thing to do, or else how to play. */
function Actions({ game: { board, canDiscard, ending, step } }: { game: GameView }) {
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
