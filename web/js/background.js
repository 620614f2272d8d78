// A worker that starts when it is first needed, and the questions to it.

import { markInUse } from "./files.js";
import { fetchFile, fileUrl } from "./transport/network.js";

/**
 * @template T
 * @template [Refusal=any]
 * @typedef {{ result?: T, refusal?: Refusal }} Reply With neither, the worker failed.
 */

export class Background {
  /** @type {Promise<Worker> | undefined} */
  #worker;
  /** @type {Set<(reply: Reply<any>) => void>} */
  #waiting = new Set();

  /** @param {string} name Of its source in workers/. */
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

  /** @param {Worker} worker A fresh one may do better next time, once the connection is back. */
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
