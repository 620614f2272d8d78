// A worker's files, which it asks the page for: it cannot see those of the site as one file. See
// ../transport/network.js.

/** @param {string} path From the site's root. */
export async function fetchFile(path) {
  const { port1, port2 } = new MessageChannel();
  postMessage({ path }, { transfer: [port2] });
  const { data } = await new Promise((resolve) => (port1.onmessage = resolve));
  if (!data) throw new Error(`${path}: not loaded`);
  return new Response(data, {
    headers: { "Content-Type": path.endsWith(".wasm") ? "application/wasm" : "" },
  });
}

/**
 * Answers the page's questions. What the engine throws is the JSON of a typed cause.
 * @param {(question: any) => Promise<unknown>} answer
 */
export function serve(answer) {
  addEventListener("message", ({ data, ports: [reply] }) => {
    answer(data).then(
      (result) => reply.postMessage({ result }),
      (error) => reply.postMessage({ refusal: typeof error === "string" ? JSON.parse(error) : undefined }),
    );
  });
}
