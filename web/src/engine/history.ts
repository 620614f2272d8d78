// The finished games, as the screens ask about them. The history must have been loaded first.

import { computed } from "@preact/signals";
import { MODES } from "../../generated/constants.ts";
import type { Mode, PastGame, Series, Setup, Stats } from "../../generated/types.js";
import { cells } from "./module.ts";
import { ask, view } from "./solo.ts";

/** A group of games that share one set of statistics. */
export interface Category {
  mode: Mode;
  series: Series;
  lang: string;
}

/** A finished game, with what a list of games shows of its record. */
export interface Finished extends PastGame {
  name: string;
  category: Category;
  puzzle?: number;
  /** The secrets, in capitals. */
  words: string[];
  time: number;
}

interface GameRecord {
  setup: Setup;
  secrets: string[];
  time: number;
}

/** The name of a finished game in addresses and in storage: its mode and its time. */
export function nameOf(record: string): string {
  const { setup, time }: GameRecord = JSON.parse(record);
  return `${setup.mode}-${time}`;
}

function describe(game: PastGame): Finished {
  const { setup, secrets, time }: GameRecord = JSON.parse(game.record);
  const { mode, lang, puzzle, evil } = setup;
  return {
    ...game,
    name: nameOf(game.record),
    category: { mode, lang, series: puzzle ? "daily" : evil ? "evil" : "free" },
    puzzle: puzzle ?? undefined,
    words: secrets.map((secret) => cells(lang, secret).join("")),
    time,
  };
}

export function gameNamed(name: string): Finished | undefined {
  const mode = MODES.find((mode) => name.startsWith(`${mode}-`));
  const time = Number.parseInt(name.slice(`${mode}-`.length));
  const game = mode && Number.isSafeInteger(time) && ask((player) => player.endedAt(mode, time));
  return game ? describe(game) : undefined;
}

export function latestGames(count: number): Finished[] {
  return ask((player) => player.past(count)).map(describe);
}

/** The records of a category's latest games, the latest first. */
export function latestRecords({ mode, series, lang }: Category, count: number): string[] {
  return ask((player) => player.pastOf(mode, series, lang, count)).map(({ record }) => record);
}

/** The statistics worked out since the engine's last event. Years of games take a few frames to add up. */
const knownStats = computed(() => {
  void view.value;
  return new Map<string, Stats>();
});

export function statsOf({ mode, series, lang }: Category): Stats {
  const key = [mode, series, lang].join();
  const stats = knownStats.value.get(key) ?? ask((player) => player.stats(mode, series, lang));
  knownStats.value.set(key, stats);
  return stats;
}

/** The finished games of the puzzles from `first` to `last`, by their numbers. */
export function puzzleGames({ mode, lang }: Category, first: number, last: number): Map<number, PastGame> {
  return new Map(ask((player) => player.calendar(mode, lang, first, last)));
}

export function todaysNumber(): number {
  return ask((player) => player.todaysNumber());
}
