// Asks the coach's worker for hints, reviews and trends.

import type {
  ExternalGame,
  ExternalGameError,
  GameReview,
  GridHint,
  GridReview,
  Hint,
  Trend,
} from "../../generated/types.js";
import { settings } from "../storage/settings.ts";
import type { CoachQuestion } from "../workers/questions.ts";
import { Background, type Reply } from "./background.ts";

export type CoachReply<Result> = Reply<Result, ExternalGameError>;
export type ExternalHelp = { hint: GridHint } | { review: GridReview };

/**
 * How long the coach may search to prove a hint. Its setup, and its fallback when time runs out, take extra
 * time. A review has no time limit, so that a game has the same score on every device.
 */
const SEARCH_MS = { hints: 130, help: 2000 };

const coach = new Background<CoachQuestion, ExternalGameError>("coach");
const everyWord = () => settings.peek().everyWord;

/** @param own The words of one of "my lists", if the game is from it. */
export function askForHints(record: string, own?: string): Promise<CoachReply<Hint[]>> {
  return coach.ask({ ask: "hints", record, own, everyWord: everyWord(), milliseconds: SEARCH_MS.hints });
}

/** The last review asked for. A result's card asks for the same one that its "review" button then opens. */
let lastReview: { key: string; reply: Promise<CoachReply<GameReview>> } | undefined;

export async function askForReview(record: string, own?: string): Promise<CoachReply<GameReview>> {
  const key = [record, own, everyWord()].join();
  if (lastReview?.key !== key) {
    lastReview = { key, reply: coach.ask({ ask: "review", record, own, everyWord: everyWord() }) };
  }
  const reply = await lastReview.reply;
  if (!reply.result) lastReview = undefined;
  return reply;
}

export function askForHelp(game: ExternalGame): Promise<CoachReply<ExternalHelp>> {
  return coach.ask({ ask: "help", game, everyWord: everyWord(), milliseconds: SEARCH_MS.help });
}

export function askForTrendGames(): Promise<CoachReply<number>> {
  return coach.ask({ ask: "trend-games" });
}

export function askForTrend(skills: number[]): Promise<CoachReply<Trend>> {
  return coach.ask({ ask: "trend", skills });
}
