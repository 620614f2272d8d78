// Loading the lesson module.

import { fetchFile } from "../../engine/transport/network.ts";
import init from "../../../generated/wasm/lesson.js";

/** @type {Promise<unknown> | undefined} */
let loading;

/** Nothing in wasm/lesson.js may be called until this resolves. After a failure, the next call retries. */
export function loadLesson() {
  loading ??= init({ module_or_path: fetchFile("engine/lesson_bg.wasm") });
  loading.catch(() => (loading = undefined));
  return loading;
}

export function randomSeed() {
  return crypto.getRandomValues(new BigUint64Array(1))[0];
}

export function randomRowId() {
  return crypto.getRandomValues(new Uint32Array(1))[0];
}
