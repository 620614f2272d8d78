// How a worker answers the page.

/** Answers each of the page's questions. A typed cause that `answer` throws is sent as a refusal. */
export function serve<Question>(answer: (question: Question) => Promise<unknown>) {
  addEventListener("message", ({ data, ports: [reply] }: MessageEvent<Question>) => {
    answer(data).then(
      (result) => reply.postMessage({ result }),
      (error) => reply.postMessage({ refusal: error instanceof Error ? undefined : error }),
    );
  });
}
