// Runs a web worker, which starts when it is first needed, and sends it questions.

import { markInUse } from "./files.ts";
import { fetchFile, fileUrl } from "./transport/network.ts";

/** A worker's reply. If it has neither field, the worker failed. */
export interface Reply<Result, Refusal> {
  result?: Result;
  refusal?: Refusal;
}

export class Background<Question, Refusal> {
  #worker: Promise<Worker> | undefined;
  #waiting = new Set<(reply: Reply<never, never>) => void>();

  /** @param name The name of the worker's source file in workers/, without `.ts`. */
  constructor(readonly name: string) {}

  async ask<Result>(question: Question): Promise<Reply<Result, Refusal>> {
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
   */
  #stop(worker: Worker) {
    worker.terminate();
    this.#worker = undefined;
    for (const resolve of this.#waiting) resolve({});
    this.#waiting.clear();
  }
}

async function sendFile(path: string, reply: MessagePort) {
  try {
    const bytes = await (await fetchFile(path)).arrayBuffer();
    markInUse(path);
    reply.postMessage(bytes, [bytes]);
  } catch {
    reply.postMessage(null);
  }
}
