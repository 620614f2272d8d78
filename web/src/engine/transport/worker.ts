// Replaces network.ts in the workers. A worker asks the page for each file, because it cannot reach the
// embedded files when the site is one HTML file.

/** @param path The path from the site's root. */
export async function fetchFile(path: string): Promise<Response> {
  const { port1, port2 } = new MessageChannel();
  postMessage({ path }, { transfer: [port2] });
  const { data } = await new Promise<MessageEvent<ArrayBuffer | null>>(
    (resolve) => (port1.onmessage = resolve),
  );
  if (!data) throw new Error(`${path}: not loaded`);
  return new Response(data, {
    headers: { "Content-Type": path.endsWith(".wasm") ? "application/wasm" : "" },
  });
}
