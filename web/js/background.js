// Runs a web worker, which starts when it is first needed, and sends it questions.

import { markInUse } from "./files.js";
import { fetchFile, fileUrl } from "./transport/network.js";

/**
 * @template T
 * @template [Refusal=any]
 * @typedef {{ result?: T, refusal?: Refusal }} Reply If it has neither field, the worker failed.
 */

export class Background {
  /** @type {Promise<Worker> | undefined} */
  #worker;
  /** @type {Set<(reply: Reply<any>) => void>} */
  #waiting = new Set();

  /** @param {string} name The name of the worker's source file in workers/, without `.js`. */
  constructor(name) {
    this.name = name;
  }

  /**
   * @template T
   * @param {unknown} question
   * @returns {Promise<Reply<T>>}
   */
  async ask(question) {
    const worker = await (this.#worker ??= this.#start());
    const { port1, port2 } = new MessageChannel();
    return new Promise((resolve) => {
      this.#waiting.add(resolve);
      port1.onmessage = ({ data }) => {
        if (data.result === undefined && !data.refusal) return this.#stop(worker);
        this.#waiting.delete(resolve);
        resolve(data);
      };
      worker.postMessage(question, [port2]);
    });
  }

  async #start() {
    const worker = new Worker(await fileUrl(`bundle/workers-${this.name}.js`));
    worker.onerror = () => this.#stop(worker);
    worker.onmessage = ({ data: { path }, ports: [reply] }) => sendFile(path, reply);
    return worker;
  }

  /**
   * Discards a worker that failed. The next question starts a new one, which may work if the connection is
   * back by then.
   * @param {Worker} worker
   */
  #stop(worker) {
    worker.terminate();
    this.#worker = undefined;
    for (const resolve of this.#waiting) resolve({});
    this.#waiting.clear();
  }
}

/**
 * @param {string} path
 * @param {MessagePort} reply
 */
async function sendFile(path, reply) {
  try {
    const bytes = await (await fetchFile(path)).arrayBuffer();
    markInUse(path);
    reply.postMessage(bytes, [bytes]);
  } catch {
    reply.postMessage(null);
  }
}
