// Loading the engine, and its typed refusals.

import { siteUrl } from "./files.js";
import init from "./wasm/engine.js";

/** Nothing in wasm/engine.js may be called until this resolves. */
export const ready = init({ module_or_path: siteUrl("engine/engine_bg.wasm") });

/** Whether the engine arrived. */
export const loaded = ready.then(() => true).catch(() => false);

/**
 * The engine throws the JSON of a typed cause. Anything else is a fault, and is thrown on.
 * @param {unknown} error
 * @returns {{ kind: string }}
 */
export function causeOf(error) {
  if (typeof error !== "string") throw error;
  return JSON.parse(error);
}
