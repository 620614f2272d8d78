// Replaces ../transport/network.js in the workers. A worker asks the page for each file, because it cannot
// reach the embedded files when the site is one HTML file.

/** @param {string} path The path from the site's root. */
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
 * Answers the page's questions. A string that `answer` throws is the JSON of a typed cause, and is sent as a
 * refusal.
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
