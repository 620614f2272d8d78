// The engine's WebAssembly module. The rest of the page reaches it through here.

import init from "../../generated/wasm/engine.js";
import { loader } from "./loader.ts";
import { fetchFile } from "./transport/network.ts";

export { Player, Turn, cells, packChallenge, puzzleOn } from "../../generated/wasm/engine.js";

/** Nothing of the module may be called until this resolves. */
export const loadEngine = loader(() => init({ module_or_path: fetchFile("engine/engine_bg.wasm") }));

/** The typed cause that a module threw. Any other error is a bug, and is thrown again. */
export function causeOf<Cause = { kind: string }>(error: unknown): Cause {
  if (error instanceof Error) throw error;
  return error as Cause;
}

/** Runs a call that may throw a typed cause, and returns its result or that cause. */
export function attempt<Result, Cause>(call: () => Result): { result?: Result; cause?: Cause } {
  try {
    return { result: call() };
  } catch (error) {
    return { cause: causeOf<Cause>(error) };
  }
}
