// The row above a solo game: its name, which opens its options, the switch to the day's puzzle, and help.

import { ChevronDown, Lightbulb } from "lucide-preact";
import type { GameView, Mode } from "../../../generated/types.js";
import { focusGame } from "../../board/typing.tsx";
import { type Event, send } from "../../engine/solo.ts";
import { t } from "../../ui/messages.ts";
import { openDialog } from "../../ui/navigation.ts";
import { dismiss } from "../../ui/notices.ts";
import { holdTaps } from "../../ui/taps.ts";
import { detailOf } from "./titles.ts";

interface HeadingProps {
  /** The mode, once it is known. */
  mode?: Mode;
  isDaily: boolean;
  game?: GameView;
}

export function Heading({ mode, isDaily, game }: HeadingProps) {
  if (!mode) return <div id="heading" />;
  const isChallenge = game?.title.kind === "challenge";
  const link = (address: string, label: string, isCurrent: boolean) => (
    <a href={`#${address}`} class={isCurrent ? "chosen" : undefined} aria-current={isCurrent}>
      {label}
    </a>
  );
  return (
    <div id="heading">
      <button
        type="button"
        id="options-button"
        title={t("options-title")}
        onClick={() => openDialog({ name: "options" })}
      >
        <b>
          {t(`mode-${mode}`)}
          <ChevronDown />
        </b>
        <span class="muted">{game && detailOf(game)}</span>
        <span class="unseen">{t("options-title")}</span>
      </button>
      <nav class="segments" aria-label={t("stats-series")}>
        {link(`${mode}/daily`, t("series-daily"), isDaily && !isChallenge)}
        {link(mode, t("series-free"), !isDaily && !isChallenge)}
      </nav>
      {!isChallenge && <HelpButton game={game} send={send} />}
    </div>
  );
}

/** The one button for help. It gives the clue first, if there is one, and then the coach's hints. */
export function HelpButton({ game, send }: { game?: GameView; send: (event: Event) => unknown }) {
  const label = t(game?.hasClue ? "game-clue" : "hint-button");
  const help = () => {
    holdTaps();
    dismiss();
    send((player) => player.help());
    if (game?.hasClue) focusGame();
  };
  return (
    <button
      type="button"
      id="hint-button"
      aria-label={label}
      title={label}
      disabled={!game?.canHint}
      onClick={help}
    >
      <Lightbulb />
      <span>{label}</span>
    </button>
  );
}
