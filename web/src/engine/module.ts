// The engine's WebAssembly module. The rest of the page reaches it through here.

import init from "../../generated/wasm/engine.js";
import { fetchFile } from "./transport/network.ts";

export { Player, Turn, cells, packChallenge, puzzleOn } from "../../generated/wasm/engine.js";

let loading: Promise<unknown> | undefined;

/** Nothing of the module may be called until this resolves. After a failure, the next call tries again. */
export function loadEngine(): Promise<unknown> {
  loading ??= init({ module_or_path: fetchFile("engine/engine_bg.wasm") });
  loading.catch(() => (loading = undefined));
  return loading;
}

/** Runs a call that may throw a typed cause, and returns that cause. Any other error is a bug. */
export function attempt<Result, Cause>(call: () => Result): { result?: Result; cause?: Cause } {
  try {
    return { result: call() };
  } catch (error) {
    if (error instanceof Error) throw error;
    return { cause: error as Cause };
  }
}
