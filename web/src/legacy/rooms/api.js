// Talking to the room server.

import { siteUrl } from "../../engine/transport/network.ts";
import { t } from "../../ui/messages.ts";

/** @import { ApiError, RoomView } from "../../../generated/types.js" */
/** @typedef {ApiError | { kind: "offline" }} Cause */
/** @typedef {{ code: string, token: string }} Seat A room, and the token held for it. */

const REQUEST_MS = 15_000;
/** A connection that is silent for this long is dead: the server sends something every 20 seconds. */
const SILENCE_MS = 45_000;
const PASSING = ["offline", "storage", "too-fast", "too-many-connections"];

/** A request that the server refused or did not answer. Its message is written for the player. */
export class Problem extends Error {
  /** @param {Cause} body */
  constructor(body) {
    super(messageFor(body));
    /** @type {string} */
    this.kind = body.kind;
    /** @type {import("../../../generated/types.js").Refusal | undefined} */
    this.refusal = body.kind === "refused" ? body.refusal : undefined;
    /** Whether the same request may work in a moment. */
    this.passing = PASSING.includes(body.kind);
  }
}

/** @param {Cause} cause */
function messageFor(cause) {
  switch (cause.kind) {
    case "refused":
      return t(`refusal-${cause.refusal.kind}`, cause.refusal);
    case "no-game":
      return t(`setup-${cause.setup.kind}`, cause.setup);
    case "storage":
      return t(`database-${cause.cause}`);
    case "out-of-range": {
      const field = /** @type {"rounds" | "words" | "seconds"} */ (cause.field);
      return t("api-out-of-range", { most: cause.most, field: t(`field-${field}`) });
    }
    default:
      return t(`api-${cause.kind}`, cause);
  }
}

/** @param {unknown} error */
export function messageOf(error) {
  if (error instanceof Problem) return error.message;
  throw error;
}

/**
 * @param {string} method
 * @param {string} path The path under /api/.
 * @param {string} [token]
 * @param {object} [body] The request's body, which is sent as JSON.
 */
export async function request(method, path, token, body) {
  const headers = new Headers(body ? { "content-type": "application/json" } : {});
  // A header can hold only ASCII. Valid tokens and keys are ASCII, so this alters only invalid ones.
  if (token) headers.set("authorization", `Bearer ${token.replace(/[^!-~]/g, "?")}`);
  const options = { method, headers, body: JSON.stringify(body), signal: AbortSignal.timeout(REQUEST_MS) };
  const response = await fetch(siteUrl(`api/${path}`), options).catch(() => undefined);
  if (response?.ok) return response;
  const refusal = await response?.json().catch(() => undefined);
  throw new Problem(refusal?.kind ? refusal : { kind: "offline" });
}

/** @type {(...args: Parameters<typeof request>) => Promise<any>} */
export const call = async (...args) =>
  (await request(...args)).json().catch(() => Promise.reject(new Problem({ kind: "offline" })));

/**
 * Repeats a request until it succeeds, or fails with an error that is not temporary.
 * @template T
 * @param {() => Promise<T>} ask
 * @param {(message: string) => void} tell Gets the message of each temporary failure, and then "" on success.
 * @param {AbortSignal} signal Stops the retries, and makes the result undefined.
 */
export async function persist(ask, tell, signal) {
  for (let tries = 0; !signal.aborted; tries++) {
    try {
      const result = await ask();
      if (tries && !signal.aborted) tell("");
      return signal.aborted ? undefined : result;
    } catch (error) {
      if (signal.aborted) break;
      if (!(error instanceof Problem && error.passing)) throw error;
      tell(error.kind === "offline" ? t("room-reconnecting") : error.message);
      await new Promise((resolve) => setTimeout(resolve, pause(tries)));
    }
  }
  return undefined;
}

/** A room, followed live. */
export class Room {
  /** @type {WebSocket | undefined} */
  #socket;
  /** @type {ReturnType<typeof setTimeout> | undefined} */
  #timer;
  #failures = 0;
  #left = new AbortController();
  /** @type {RoomView | undefined} */
  view;
  /** The server's clock minus this device's, in milliseconds. */
  skew = 0;

  /**
   * @param {Seat} seat
   * @param {object} listener
   * @param {boolean} [listener.projector]
   * @param {(view: RoomView) => void} listener.changed
   * @param {(message: string) => void} listener.link Gets a message about trouble with the connection, or ""
   *   when the connection is back.
   * @param {(problem: Problem) => void} listener.closed The room is gone, or closed to this token.
   */
  constructor(seat, listener) {
    this.seat = seat;
    this.listener = listener;
    // A phone that slept cannot tell whether its connection survived.
    const wake = () => document.hidden || this.#connect();
    document.addEventListener("visibilitychange", wake, { signal: this.#left.signal });
    addEventListener("online", wake, { signal: this.#left.signal });
    this.#connect();
  }

  /**
   * Sends a request until it is answered. Every request to a room may safely be repeated.
   * @param {string} method
   * @param {string} path The path under the room's own.
   * @param {object} [body]
   */
  send(method, path, body) {
    return persist(() => this.sendOnce(method, path, body), this.listener.link, this.#left.signal);
  }

  /**
   * Sends a request with no retries, since a host's command must not take effect minutes after it was given.
   * @param {string} method
   * @param {string} path
   * @param {object} [body]
   */
  async sendOnce(method, path, body) {
    this.#show(await call(method, `rooms/${this.seat.code}${path}`, this.seat.token, body));
  }

  leave() {
    this.#left.abort();
    this.#hangUp();
  }

  /** @param {RoomView} view */
  #show(view) {
    if (this.#left.signal.aborted || view.seq < (this.view?.seq ?? 0)) return;
    this.view = view;
    this.skew = view.now - Date.now();
    this.listener.changed(view);
  }

  #hangUp() {
    clearTimeout(this.#timer);
    if (this.#socket) this.#socket.onmessage = this.#socket.onclose = null;
    this.#socket?.close();
  }

  #retry(reason = "") {
    this.#hangUp();
    // The first reconnection is not reported unless the server gave a reason, since it is usually quick.
    if (this.#failures || reason) this.listener.link(reason || t("room-reconnecting"));
    this.#timer = setTimeout(() => this.#connect(), pause(this.#failures++));
  }

  #connect() {
    this.#hangUp();
    const socket = new WebSocket(siteUrl(`api/rooms/${this.seat.code}/live`).replace("http", "ws"));
    this.#socket = socket;
    this.#timer = setTimeout(() => this.#retry(), REQUEST_MS);
    socket.onopen = () =>
      socket.send(JSON.stringify({ token: this.seat.token, projector: this.listener.projector }));
    socket.onclose = () => this.#retry();
    socket.onmessage = ({ data }) => {
      clearTimeout(this.#timer);
      this.#timer = setTimeout(() => this.#retry(), SILENCE_MS);
      const { view, problem } = JSON.parse(data);
      if (view) {
        if (this.#failures) this.listener.link("");
        this.#failures = 0;
        this.#show(view);
      } else if (problem && PASSING.includes(problem.kind)) {
        this.#retry(new Problem(problem).message);
      } else if (problem) {
        this.leave();
        this.listener.closed(new Problem(problem));
      }
    };
  }
}

/**
 * The delay before a retry, in milliseconds. It grows with each failure, and is randomised so that a whole
 * class does not reconnect at once.
 * @param {number} failures
 */
function pause(failures) {
  return Math.min(300 * 2 ** failures, 3000) * (0.5 + Math.random());
}
