// The reader's worker, so that a large file never blocks the page.

import initDocuments, { unpack } from "../../generated/wasm/documents.js";
import init, { firstForm, likelyLanguage, needsUnpacking, readFile } from "../../generated/wasm/reader.js";
import { fetchFile } from "../engine/transport/worker.ts";
import type { ReaderQuestion } from "./questions.ts";
import { serve } from "./serve.ts";

/** How many bytes at the start of a file show its format. */
const SIGNATURE = 1024;

const ready = init({ module_or_path: fetchFile("engine/reader_bg.wasm") });
// A failure to load is reported in the reply to each question, so it is ignored here.
ready.catch(() => undefined);
let hasDocuments = false;

serve(async (question: ReaderQuestion) => {
  await ready;
  if ("words" in question) return likelyLanguage(question.words, question.assumed);
  if ("cells" in question) return question.cells.map((cell) => firstForm(cell, question.lang));
  const bytes = new Uint8Array(await question.file.arrayBuffer());
  const isPacked = needsUnpacking(bytes.subarray(0, SIGNATURE));
  return readFile(isPacked ? await unpacked(bytes) : bytes, isPacked, question.options, question.most);
});

/** The module for PDF and RTF is fetched with the first such file, and again later if that failed. */
async function unpacked(bytes: Uint8Array) {
  if (!hasDocuments) await initDocuments({ module_or_path: await fetchFile("engine/documents_bg.wasm") });
  hasDocuments = true;
  return unpack(bytes);
}
