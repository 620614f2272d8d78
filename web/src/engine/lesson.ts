// The lesson's WebAssembly module. The rest of the page reaches it through here.

import init from "../../generated/wasm/lesson.js";
import { fetchFile } from "./transport/network.ts";

export * from "../../generated/wasm/lesson.js";

let loading: Promise<unknown> | undefined;

/** Nothing of the module may be called until this resolves. After a failure, the next call tries again. */
export function loadLesson(): Promise<unknown> {
  loading ??= init({ module_or_path: fetchFile("engine/lesson_bg.wasm") });
  loading.catch(() => (loading = undefined));
  return loading;
}
