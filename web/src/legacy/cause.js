// The typed refusals of the WebAssembly modules.

/**
 * Parses the typed cause that a module throws as JSON. Any other error is a bug, and is thrown again.
 * @param {unknown} error
 * @returns {any} The caller knows which type of cause its module throws.
 */
export function causeOf(error) {
  if (typeof error !== "string") throw error;
  return JSON.parse(error);
}
