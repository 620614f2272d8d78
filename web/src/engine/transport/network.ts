// Fetches the site's files from the network. build.js replaces this module with embedded.ts for the site as
// one file, and with worker.ts for the workers.

/** Whether the page is a file with no site around it. */
export const isSingleFile = false;

/**
 * The URL of one of the site's files. It is resolved from bundle/, so that the site works at any sub-path.
 * @param path The path from the site's root.
 */
export function siteUrl(path: string) {
  return new URL(`../${path}`, import.meta.url).href;
}

/**
 * Fetches a file with the same options as the HTML's preload, since only such a request reuses the preloaded
 * file. With a plain `fetch`, Safari downloads the file a second time, whatever the preload's attributes.
 * @param path The path from the site's root.
 */
export async function fetchFile(path: string) {
  const response = await fetch(siteUrl(path), { mode: "no-cors", credentials: "include" });
  if (!response.ok) throw new Error(`${path}: ${response.status}`);
  return response;
}

/** @param path The path from the site's root. */
export async function fileUrl(path: string) {
  return siteUrl(path);
}
