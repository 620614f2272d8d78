// The typed refusals of the WebAssembly modules.

/**
 * A module throws the JSON of a typed cause. Anything else is a fault, and is thrown on.
 * @param {unknown} error
 * @returns {{ kind: string }}
 */
export function causeOf(error) {
  if (typeof error !== "string") throw error;
  return JSON.parse(error);
}
