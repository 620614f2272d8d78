// The teachers' guide, which build.js makes from the manual.

import { useLayoutEffect, useRef } from "preact/hooks";
import { markInUse } from "../../engine/files.ts";
import { fetchFile, fileUrl } from "../../engine/transport/network.ts";
import { DeadEnd } from "../../ui/dead-end.tsx";
import { useAnswer } from "../../ui/hooks.ts";
import { interfaceLanguage, t } from "../../ui/messages.ts";
import { addressParts } from "../../ui/navigation.ts";

/** The address may name a language. Every language but Portuguese gets the English guide. */
export function Guide() {
  const lang = (addressParts()[0] || interfaceLanguage.value).startsWith("pt") ? "pt" : "en";
  const content = useAnswer(lang, () => load(lang).catch(() => undefined));
  const article = useRef<HTMLElement>(null);
  useLayoutEffect(() => article.current?.replaceChildren(...(content?.value ?? [])), [content?.value]);
  if (content && !content.value) return <DeadEnd message={t("guide-unavailable")} />;
  return (
    <main class="screen reading" tabIndex={0}>
      <article ref={article} class="guide" lang={lang} />
    </main>
  );
}

async function load(lang: string) {
  const html = await (await fetchFile(`guide/${lang}.html`)).text();
  const { body } = new DOMParser().parseFromString(html, "text/html");
  for (const picture of body.querySelectorAll("img")) {
    const path = `guide/${picture.getAttribute("src")}`;
    markInUse(path);
    picture.src = await fileUrl(path);
  }
  return [...body.children];
}
