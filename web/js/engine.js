// Loading the engine.

import { fetchFile } from "./transport/network.js";
import init from "./wasm/engine.js";

/** Nothing in wasm/engine.js may be called until this resolves. */
export const ready = init({ module_or_path: fetchFile("engine/engine_bg.wasm") });

/** Resolves to whether the engine could be loaded. */
export const loaded = ready.then(() => true).catch(() => false);
