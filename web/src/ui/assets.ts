// Loads the styles and messages that the first game does not need.

import { loader } from "../engine/loader.ts";
import { isSingleFile, siteUrl } from "../engine/transport/network.ts";
import { loadPageMessages } from "./messages.ts";

const loadStyles = loader(addStyleSheet);

export function loadAssets(): Promise<unknown> {
  return Promise.all([loadStyles(), loadPageMessages()]);
}

async function addStyleSheet() {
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
