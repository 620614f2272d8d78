// Loads the styles and messages that the first game does not need.

import { h } from "../dom.js";
import { loadPageMessages } from "../../ui/messages.ts";
import { isSingleFile, siteUrl } from "../../engine/transport/network.ts";

/** @type {Promise<unknown> | undefined} */
let styles;

/** After a failure, the next call tries again. */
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
