// The lesson's WebAssembly module. The rest of the page reaches it through here.

import init from "../../generated/wasm/lesson.js";
import { loader } from "./loader.ts";
import { fetchFile } from "./transport/network.ts";

export * from "../../generated/wasm/lesson.js";

/** Nothing of the module may be called until this resolves. */
export const loadLesson = loader(() => init({ module_or_path: fetchFile("engine/lesson_bg.wasm") }));
