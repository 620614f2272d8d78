// A web host for static sites.

import { once } from "node:events";
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { extname, join } from "node:path";

const TYPES = { ".html": "text/html", ".js": "text/javascript", ".css": "text/css", ".svg": "image/svg+xml" };

async function fileAt(folder, path) {
  const file = join(folder, path.replace(/\/$/, "/index.html"));
  const body = await readFile(file).catch(() => undefined);
  const headers = { "content-type": TYPES[extname(file)] ?? "application/octet-stream" };
  return { status: body ? 200 : 404, headers, body };
}

/**
 * A file server that knows nothing of the app, nor even the type of WebAssembly. It notes the
 * `paths` asked for, and a test may set `answer(path)` to give `{ status, headers, body }` instead.
 */
export async function serveFolder(folder) {
  const host = { paths: [], answer: () => undefined };
  const server = createServer(async ({ url }, response) => {
    const path = new URL(url, "http://127.0.0.1").pathname;
    host.paths.push(path);
    const { status, headers, body } = host.answer(path) ?? (await fileAt(folder, path));
    response.writeHead(status, headers).end(body);
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  host.url = `http://127.0.0.1:${server.address().port}/`;
  host.stop = () => server.close().closeAllConnections();
  return host;
}
