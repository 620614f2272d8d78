// The coach's worker. It has its own module, with the solver in it, so thinking never blocks typing.

import init, { Coach, trend, trendGames } from "../../generated/wasm/coach.js";
import { fetchWords } from "../engine/files.ts";
import { fetchFile } from "../engine/transport/worker.ts";
import type { CoachQuestion, Search } from "./questions.ts";
import { serve } from "./serve.ts";

const load = (name: string) => init({ module_or_path: fetchFile(`engine/${name}_bg.wasm`) });
// The coach is several times as fast with SIMD, which Safari cannot compile before 16.4.
const ready = load("coach").catch((error) => {
  if (!(error instanceof WebAssembly.CompileError)) throw error;
  return load("coach-plain");
});
// A failure to load is reported in the reply to each question, so it is ignored here.
ready.catch(() => undefined);

async function giveLists(coach: Coach, { own, everyWord }: Search) {
  if (own) return coach.put("own", own);
  coach.everyWord = everyWord;
  const lists = [...coach.lists(), "blocked", "familiar"];
  const texts = await Promise.all(lists.map((list) => fetchWords(coach.lang(), list)));
  texts.forEach((text, index) => text && coach.put(lists[index], text));
}

async function search(question: Search) {
  const coach =
    question.ask === "help" ? Coach.ofExternalGame(question.game) : Coach.ofRecord(question.record);
  try {
    await giveLists(coach, question);
    if (question.ask === "help") return coach.help(question.game, question.milliseconds);
    if (question.ask === "hints") return coach.hints(question.record, question.milliseconds);
    return coach.review(question.record);
  } finally {
    coach.free();
  }
}

serve(async (question: CoachQuestion) => {
  await ready;
  if (question.ask === "trend-games") return trendGames();
  if (question.ask === "trend") return trend(Uint8Array.from(question.skills));
  return search(question);
});
