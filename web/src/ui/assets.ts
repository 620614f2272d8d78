// Loads the styles and messages that the first game does not need.

import { isSingleFile, siteUrl } from "../engine/transport/network.ts";
import { loadPageMessages } from "./messages.ts";

let styles: Promise<unknown> | undefined;

/** After a failure, the next call tries again. */
export function loadAssets(): Promise<unknown> {
  styles ??= loadStyles();
  styles.catch(() => (styles = undefined));
  return Promise.all([styles, loadPageMessages()]);
}

async function loadStyles() {
  if (isSingleFile) return;
  const link = Object.assign(document.createElement("link"), {
    rel: "stylesheet",
    href: siteUrl("bundle/pages.css"),
  });
  document.head.append(link);
  await new Promise((resolve, reject) => {
    link.onload = resolve;
    link.onerror = () => {
      link.remove();
      reject(new Error("pages.css: not loaded"));
    };
  });
}
