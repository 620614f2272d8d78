// The `fetch` of the main page: build.js puts it in place of the browser's, in wasm-bindgen's code too.

/**
 * Only a request made just like the HTML's preload is answered by it. With a plain `fetch`, Safari
 * downloads the file a second time, whatever the preload's attributes.
 * @type {typeof globalThis.fetch}
 */
export const fetch = (url, options = { mode: "no-cors", credentials: "include" }) =>
  globalThis.fetch(url, options);
