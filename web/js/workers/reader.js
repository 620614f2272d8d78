// The reader's worker, so that a large file never blocks the page.

import init, { firstForm, looksLike, readFile } from "../wasm/reader.js";
import { fetchFile, serve } from "./transport.js";

const ready = init({ module_or_path: fetchFile("engine/reader_bg.wasm") });
// A failure to load is reported in the reply to each question, so it is ignored here.
ready.catch(() => undefined);

serve(async ({ file, options, most, cell, words, lang }) => {
  await ready;
  if (words) return looksLike(words, lang);
  if (!file) return firstForm(cell);
  return JSON.parse(readFile(new Uint8Array(await file.arrayBuffer()), JSON.stringify(options), most));
});
