// The reader's worker, so that a large file never blocks the page.

import init, { firstForm, likelyLanguage, readFile } from "../../generated/wasm/reader.js";
import { fetchFile } from "../engine/transport/worker.ts";
import type { ReaderQuestion } from "./questions.ts";
import { serve } from "./serve.ts";

const ready = init({ module_or_path: fetchFile("engine/reader_bg.wasm") });
// A failure to load is reported in the reply to each question, so it is ignored here.
ready.catch(() => undefined);

serve(async (question: ReaderQuestion) => {
  await ready;
  if ("words" in question) return likelyLanguage(question.words, question.assumed);
  if ("cells" in question) return question.cells.map((cell) => firstForm(cell, question.lang));
  return readFile(new Uint8Array(await question.file.arrayBuffer()), question.options, question.most);
});
