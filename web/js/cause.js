// The typed refusals of the WebAssembly modules.

/**
 * A module throws the JSON of a typed cause. Anything else is a fault, and is thrown on.
 * @param {unknown} error
 * @returns {any} The caller knows which type of cause its module throws.
 */
export function causeOf(error) {
  if (typeof error !== "string") throw error;
  return JSON.parse(error);
}
