// Random seeds and ids.

export function randomSeed(): bigint {
  return crypto.getRandomValues(new BigUint64Array(1))[0];
}

/** An id for a row or a pupil, or a short seed. */
export function randomNumber(): number {
  return crypto.getRandomValues(new Uint32Array(1))[0];
}

/** An id for a list or a class, which is unique across devices. */
export function randomId(): string {
  return randomSeed().toString(36);
}
