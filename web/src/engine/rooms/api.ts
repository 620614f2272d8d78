// Requests to the room server.

import type { ApiError } from "../../../generated/types.js";
import { siteUrl } from "../transport/network.ts";

export type Cause = ApiError | { kind: "offline" };

export const REQUEST_MS = 15_000;
const PASSING = ["offline", "storage", "too-fast", "too-many-connections"];

/** A request that the server refused or did not answer. */
export class Problem extends Error {
  constructor(readonly cause: Cause) {
    super(cause.kind);
  }

  /** Whether the same request may work in a moment. */
  get isPassing(): boolean {
    return PASSING.includes(this.cause.kind);
  }
}

/** The cause of a failed request. Any other error is thrown again. */
export function causeOfProblem(error: unknown): Cause {
  if (error instanceof Problem) return error.cause;
  throw error;
}

/**
 * Sends a request once, and returns the JSON of its reply. Throws a `Problem`.
 * @param path The path under /api/.
 */
export async function call<Reply>(
  method: string,
  path: string,
  token?: string,
  body?: object,
): Promise<Reply> {
  const headers = new Headers(body ? { "content-type": "application/json" } : {});
  // A header can hold only ASCII. Valid tokens and keys are ASCII, so this alters only invalid ones.
  if (token) headers.set("authorization", `Bearer ${token.replace(/[^!-~]/g, "?")}`);
  const options = { method, headers, body: JSON.stringify(body), signal: AbortSignal.timeout(REQUEST_MS) };
  const response = await fetch(siteUrl(`api/${path}`), options).catch(() => undefined);
  const reply = response?.status === 204 ? {} : await response?.json().catch(() => undefined);
  if (response?.ok && reply) return reply;
  throw new Problem(reply?.kind ? reply : { kind: "offline" });
}

/**
 * Repeats a request until it succeeds, or fails with an error that is not temporary.
 * @param tell Gets the cause of each temporary failure, and then nothing on success.
 * @param signal Stops the retries.
 */
export async function persist(
  ask: () => Promise<unknown>,
  tell: (cause?: Cause) => unknown,
  signal: AbortSignal,
) {
  for (let tries = 0; !signal.aborted; tries++) {
    try {
      await ask();
      return void (tries > 0 && tell());
    } catch (error) {
      if (signal.aborted) return;
      if (!(error instanceof Problem && error.isPassing)) throw error;
      tell(error.cause);
      await new Promise((resolve) => setTimeout(resolve, pause(tries)));
    }
  }
}

/**
 * The delay before a retry, in milliseconds. It grows with each failure, and is randomised so that a whole
 * class does not reconnect at once.
 */
export function pause(failures: number): number {
  return Math.min(300 * 2 ** failures, 3000) * (0.5 + Math.random());
}
