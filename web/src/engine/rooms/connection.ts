// A room, followed live.

import { batch, signal } from "@preact/signals";
import type { RoomView } from "../../../generated/types.js";
import type { Seat } from "../../storage/seats.ts";
import { siteUrl } from "../transport/network.ts";
import { type Cause, Problem, REQUEST_MS, call, pause, persist } from "./api.ts";

/** A connection that is silent for this long is dead: the server sends something every 20 seconds. */
const SILENCE_MS = 45_000;

export class Connection {
  /** The latest view that the server has sent. */
  readonly view = signal<RoomView | undefined>(undefined);
  /** What is wrong with the connection, for as long as something is. */
  readonly trouble = signal<Cause | undefined>(undefined);
  /** Why the room is gone, or closed to this token. */
  readonly ending = signal<Cause | undefined>(undefined);
  /** How many times the connection has come back after it was lost. */
  readonly recoveries = signal(0);
  /** The server's clock minus this device's, in milliseconds. */
  skew = 0;
  #socket: WebSocket | undefined;
  #timer: ReturnType<typeof setTimeout> | undefined;
  #failures = 0;
  readonly #closed = new AbortController();

  /** @param isForTheClass Whether the host's screen is one that the class can see. */
  constructor(
    readonly seat: Seat,
    readonly isForTheClass = false,
  ) {
    // A phone that slept cannot tell whether its connection survived.
    const wake = () => document.hidden || this.#connect();
    document.addEventListener("visibilitychange", wake, { signal: this.#closed.signal });
    addEventListener("online", wake, { signal: this.#closed.signal });
    this.#connect();
  }

  /**
   * Sends a request until it is answered. Every request to a room may safely be repeated.
   * @param path The path under the room's own.
   */
  send(method: string, path: string, body?: object): Promise<void> {
    return this.persist(() => this.sendOnce(method, path, body));
  }

  /** Repeats `ask` through temporary failures, for as long as the connection is open. */
  persist(ask: () => Promise<unknown>): Promise<void> {
    return persist(ask, (cause) => (this.trouble.value = cause), this.#closed.signal);
  }

  /** Sends a request with no retries, since a host's command must not take effect minutes after it was given. */
  async sendOnce(method: string, path: string, body?: object) {
    const view = await call<RoomView>(method, `rooms/${this.seat.code}${path}`, this.seat.token, body);
    this.#show(this.isForTheClass ? { ...view, words: null } : view);
  }

  close() {
    this.#closed.abort();
    this.#hangUp();
  }

  #show(view: RoomView) {
    if (this.#closed.signal.aborted || view.seq < (this.view.peek()?.seq ?? 0)) return;
    this.skew = view.now - Date.now();
    this.view.value = view;
  }

  #hangUp() {
    clearTimeout(this.#timer);
    if (this.#socket) this.#socket.onmessage = this.#socket.onclose = null;
    this.#socket?.close();
  }

  #retry(cause?: Cause) {
    this.#hangUp();
    // The first reconnection is not reported unless the server gave a reason, since it is usually quick.
    if (this.#failures || cause) this.trouble.value = cause ?? { kind: "offline" };
    this.#timer = setTimeout(() => this.#connect(), pause(this.#failures++));
  }

  #connect() {
    this.#hangUp();
    const socket = new WebSocket(siteUrl(`api/rooms/${this.seat.code}/live`).replace("http", "ws"));
    this.#socket = socket;
    this.#timer = setTimeout(() => this.#retry(), REQUEST_MS);
    socket.onopen = () =>
      socket.send(JSON.stringify({ token: this.seat.token, projector: this.isForTheClass }));
    socket.onclose = () => this.#retry();
    socket.onmessage = ({ data }) => batch(() => this.#receive(JSON.parse(data)));
  }

  #receive({ view, problem }: { view?: RoomView; problem?: Cause }) {
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => this.#retry(), SILENCE_MS);
    if (view) {
      if (this.#failures) {
        this.trouble.value = undefined;
        this.recoveries.value++;
      }
      this.#failures = 0;
      this.#show(view);
    } else if (problem && new Problem(problem).isPassing) {
      this.#retry(problem);
    } else if (problem) {
      this.close();
      this.ending.value = problem;
    }
  }
}
