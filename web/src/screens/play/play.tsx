// The screen of solo play: the game that the address names, or why there is none.

import { useLayoutEffect, useMemo } from "preact/hooks";
import type { Key } from "../../board/keys.ts";
import { Stage } from "../../board/stage.tsx";
import { sendKey, typedRow, view } from "../../engine/solo.ts";
import { settings } from "../../storage/settings.ts";
import { trouble } from "../../storage/trouble.ts";
import { useLasted } from "../../ui/hooks.ts";
import { lazyPart } from "../../ui/lazy.tsx";
import { t } from "../../ui/messages.ts";
import { kept } from "../../ui/navigation.ts";
import { friends } from "../friends/loading.ts";
import { LanguageOffer, offeredLanguage } from "../settings/offer.tsx";
import { Actions } from "./actions.tsx";
import { noteTheDay, wantedAddress } from "./address.ts";
import { earlyKeys, earlyRow, expectedBoard, fetchWordsFor, takeEarlyKeys } from "./early.ts";
import { WaysOn, whyNotOpened } from "./failure.tsx";
import { Heading } from "./heading.tsx";
import { Result } from "./result.tsx";
import { clueOf, statusOf } from "./status.ts";
import { captionOf } from "./titles.ts";
import { useUpdates } from "./updates.ts";
import { useView } from "./use-view.ts";

/** A game that is ready this soon after the page was asked for is drawn with no empty grid before it. */
const QUICK_START_MS = 400;

const FriendChip = lazyPart(async () => (await friends()).FriendChip);

function press({ name, value = "" }: Key) {
  noteTheDay();
  sendKey(name, value);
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
  useUpdates(game, failure);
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
  const { mode, puzzle, lang } = game.board.setup;
  const cameFromAFriend = puzzle && !game.ending && kept("friend") !== undefined;
  return (
    <Stage
      {...frame}
      id={game.id}
      board={game.board}
      status={statusOf(game, { text: caption, tone: "unseen" })}
      lead={cameFromAFriend && <FriendChip daily={{ mode, puzzle, lang }} />}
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
