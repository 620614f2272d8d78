// The teachers' guide, which build.js makes from the manual.

import { h } from "../dom.js";
import { markInUse } from "../../engine/files.ts";
import { t } from "../../ui/messages.ts";
import { fetchFile, fileUrl } from "../../engine/transport/network.ts";
import { backLink, listenOnScreen, showDeadEnd, showScreen } from "./screens.js";

/**
 * @param {string} wanted A language code, or empty for the interface's language. Every language but
 *   Portuguese gets the English guide.
 */
export async function showGuide(wanted) {
  const lang = (wanted || document.documentElement.lang).startsWith("pt") ? "pt" : "en";
  const article = h("article", { class: "guide", lang });
  let isShowing = true;
  showScreen("", backLink(), article);
  listenOnScreen({ gone: () => (isShowing = false) });
  try {
    article.append(...(await load(lang)));
  } catch {
    if (isShowing) showDeadEnd(t("guide-unavailable"));
  }
}

/** @param {string} lang */
async function load(lang) {
  const html = await (await fetchFile(`guide/${lang}.html`)).text();
  const { body } = new DOMParser().parseFromString(html, "text/html");
  for (const picture of body.querySelectorAll("img")) {
    const path = `guide/${picture.getAttribute("src")}`;
    markInUse(path);
    picture.src = await fileUrl(path);
  }
  return [...body.children];
}
