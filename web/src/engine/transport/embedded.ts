// Replaces network.ts when the site is one HTML file, which holds each file as gzip in Base64.

export const isSingleFile = true;

export function siteUrl(path: string) {
  return path ? new URL(path, location.href).href : location.href.split("#")[0];
}

export async function fetchFile(path: string) {
  const text = document.getElementById(`file:${path}`)?.textContent;
  if (!text) throw new Error(`${path}: not in this file`);
  const packed = await (await fetch(`data:;base64,${text}`)).blob();
  const type =
    { wasm: "application/wasm", js: "text/javascript" }[path.split(".")[1]] ?? "text/plain;charset=utf-8";
  // eslint-disable-next-line floor/js -- The single file asks for Safari 16.4, as its manual says.
  const content = packed.stream().pipeThrough(new DecompressionStream("gzip"));
  return new Response(content, { headers: { "Content-Type": type } });
}

export async function fileUrl(path: string) {
  return URL.createObjectURL(await (await fetchFile(path)).blob());
}
