// Random seeds and ids.

export function randomSeed() {
  return crypto.getRandomValues(new BigUint64Array(1))[0];
}

export function randomRowId() {
  return crypto.getRandomValues(new Uint32Array(1))[0];
}
