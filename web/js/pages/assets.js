// The styles and sentences of whatever is not the first game.

import { h } from "../dom.js";
import { loadPageMessages } from "../messages.js";
import { isSingleFile, siteUrl } from "../transport/network.js";

/** @type {Promise<unknown> | undefined} */
let styles;

/** A failure is tried again next time. */
export function loadAssets() {
  styles ??= loadStyles();
  styles.catch(() => (styles = undefined));
  return Promise.all([styles, loadPageMessages()]);
}

async function loadStyles() {
  if (isSingleFile || document.querySelector('link[href$="pages.css"]')) return;
  const link = h("link", { rel: "stylesheet", href: siteUrl("bundle/pages.css") });
  document.head.append(link);
  await new Promise((resolve, reject) => {
    link.onload = resolve;
    link.onerror = () => {
      link.remove();
      reject(new Error("pages.css: not loaded"));
    };
  });
}
