// The dialog for entering prior statistics: a streak and totals from another site.

import { useState } from "preact/hooks";
import { MODES } from "../../../generated/constants.ts";
import type { Mode, PriorStats, PriorStatsError, Stats } from "../../../generated/types.js";
import { type Category, statsOf, todaysNumber } from "../../engine/history.ts";
import { attempt } from "../../engine/module.ts";
import { languageName } from "../../engine/site.ts";
import { send } from "../../engine/solo.ts";
import { Button } from "../../ui/button.tsx";
import { Option, Segments, Switch } from "../../ui/controls.tsx";
import { Dialog } from "../../ui/dialog.tsx";
import { type PlainId, t } from "../../ui/messages.ts";
import { closeDialog, keep, openDialog, useKept } from "../../ui/navigation.ts";
import { flash } from "../../ui/notices.ts";
import { joined } from "../play/titles.ts";

const FIGURES = ["played", "wins", "streak", "best"] as const;

/** The figures as they are typed. Other sites show the wins as a percentage. */
type Typed = Record<(typeof FIGURES)[number], string> & { includesToday: boolean };

/**
 * The form starts with the figures entered before, but only if they are still today's. Older ones would be
 * saved as today's, and would then hide the games played since.
 */
function typedAtFirst(prior: PriorStats | null, today: number): Typed {
  if (!prior?.played || prior.puzzle < today - 1)
    return { played: "", wins: "", streak: "", best: "", includesToday: false };
  const { played, wins, streak, best, puzzle } = prior;
  return {
    played: String(played),
    wins: String(Math.round((100 * wins) / played)),
    streak: String(streak),
    best: String(best),
    includesToday: puzzle === today,
  };
}

/** Empty text counts as 0. Thousands may have a separator, as in `1.204`. */
function wholeNumber(text: string) {
  return /^(\d{0,5}|\d{1,2}[., ]\d{3}) ?%?$/.test(text.trim()) ? Number(text.replace(/\D/g, "")) : NaN;
}

/** Saves the figures as today's, or returns why it cannot. */
function save({ mode, lang }: Category, typed: Typed): PlainId | undefined {
  if (!typed.played.trim()) return "prior-blank";
  const numbers = FIGURES.map((name) => wholeNumber(typed[name]));
  if (numbers.some(Number.isNaN)) return "prior-not-a-number";
  const [played, percent, streak, best] = numbers;
  const puzzle = Math.max(todaysNumber() - Number(!typed.includesToday), 1);
  const wins = Math.round((played * percent) / 100);
  const prior = { time: Date.now(), mode, lang, puzzle, played, wins, streak, best: best || streak };
  const { cause } = attempt<unknown, PriorStatsError>(() => send((player) => player.setPriorStats(prior)));
  return cause && `prior-${cause.kind}`;
}

/** Says what the figures did to the streak, and offers to bring back those from before. */
function confirm(category: Category, { currentStreak, carried }: Stats) {
  const { mode, lang } = category;
  const none = { time: 0, mode, lang, puzzle: 1, played: 0, wins: 0, streak: 0, best: 0 };
  const undo = () => send((player) => player.setPriorStats({ ...(carried ?? none), time: Date.now() }));
  const now = statsOf(category);
  const game = t(`mode-${mode}`);
  // The figures reach at least to yesterday, so only a loss today can have ended their streak.
  if (now.carried?.streak && now.currentStreak === 0) flash(t("prior-saved-lost", { game }), undo);
  else flash(t("prior-saved", { game, before: currentStreak, after: now.currentStreak }), undo);
}

export function PriorStatsDialog({ category }: { category: Category }) {
  const stats = statsOf(category);
  const { carried } = stats;
  const [entered, setTyped] = useKept<Typed | null>("prior", () => null);
  const typed = entered ?? typedAtFirst(carried, todaysNumber());
  const pickMode = (mode: Mode) => openDialog({ name: "prior-stats", category: { ...category, mode } });
  const [problem, setProblem] = useState<PlainId>();
  const submit = (event: Event) => {
    event.preventDefault();
    const problem = save(category, typed);
    if (problem) return setProblem(problem);
    keep({ category, prior: null });
    closeDialog();
    confirm(category, stats);
  };
  return (
    <Dialog title={t("prior-title")}>
      <Segments
        name="game"
        label={t("stats-mode")}
        value={category.mode}
        choices={MODES.map((mode) => [mode, t(`mode-${mode}`)])}
        onChange={pickMode}
      />
      <p>{t("prior-note", { game: joined(t(`mode-${category.mode}`), languageName(category.lang)) })}</p>
      {Boolean(carried?.played) && <p class="muted">{t("prior-replaces", { n: carried?.played })}</p>}
      <form class="form" onSubmit={submit}>
        <div class="rows">
          {FIGURES.map((name) => (
            <Option label={t(`prior-${name}-label`)}>
              <input
                type="text"
                class="figure-input"
                name={name}
                inputMode="numeric"
                autocomplete="off"
                value={typed[name]}
                onInput={(event) => setTyped({ ...typed, [name]: event.currentTarget.value })}
              />
            </Option>
          ))}
          <Option label={t("prior-today")} note={t("prior-today-note")}>
            <Switch
              name="today"
              isOn={typed.includesToday}
              onChange={(includesToday) => setTyped({ ...typed, includesToday })}
            />
          </Option>
        </div>
        <p class="problem" aria-live="polite">
          {problem && t(problem)}
        </p>
        <Button look="primary">{t("prior-save")}</Button>
      </form>
    </Dialog>
  );
}
