// Replaces network.js when the site is one HTML file, which holds each file as gzip in Base64.

export const isSingleFile = true;

/** @param {string} path */
export function siteUrl(path) {
  return path ? new URL(path, location.href).href : location.href.split("#")[0];
}

/** @param {string} path */
export async function fetchFile(path) {
  const text = document.getElementById(`file:${path}`)?.textContent;
  if (!text) throw new Error(`${path}: not in this file`);
  const packed = await (await fetch(`data:;base64,${text}`)).blob();
  const type =
    { wasm: "application/wasm", js: "text/javascript" }[path.split(".")[1]] ?? "text/plain;charset=utf-8";
  // eslint-disable-next-line floor/js -- The single file asks for Safari 16.4, as its manual says.
  const content = packed.stream().pipeThrough(new DecompressionStream("gzip"));
  return new Response(content, { headers: { "Content-Type": type } });
}

/** @param {string} path */
export async function fileUrl(path) {
  return URL.createObjectURL(await (await fetchFile(path)).blob());
}
