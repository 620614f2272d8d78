// Where the site's files come from. build.js puts one of the others in this folder in its place, for
// the workers and for the site as one file.

/** Whether the page is a file with no site around it. */
export const isSingleFile = false;

/**
 * Found relative to the scripts in bundle/, so that any sub-path works.
 * @param {string} path From the site's root.
 */
export function siteUrl(path) {
  return new URL(`../${path}`, import.meta.url).href;
}

/**
 * Only a request made just like the HTML's preload is answered by it. With a plain `fetch`, Safari
 * downloads the file a second time, whatever the preload's attributes.
 * @param {string} path From the site's root.
 */
export async function fetchFile(path) {
  const response = await fetch(siteUrl(path), { mode: "no-cors", credentials: "include" });
  if (!response.ok) throw new Error(`${path}: ${response.status}`);
  return response;
}

/** @param {string} path From the site's root. */
export async function fileUrl(path) {
  return siteUrl(path);
}
