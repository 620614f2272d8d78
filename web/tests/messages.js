// The plain texts of a language's messages, for tests and pictures that find things by their labels.

import { FluentBundle, FluentResource } from "@fluent/bundle";
import { readFileSync, readdirSync } from "node:fs";
import { join } from "node:path";

/** Each message's text by its id. A value that it takes is left as its name in braces. */
export function messagesOf(lang) {
  const folder = join(import.meta.dirname, "../../locales", lang);
  const source = readdirSync(folder).map((name) => readFileSync(join(folder, name), "utf8"));
  const { body } = new FluentResource(source.join("\n"));
  const bundle = new FluentBundle(lang, { useIsolating: false });
  return Object.fromEntries(body.map(({ id, value }) => [id, bundle.formatPattern(value, {}, [])]));
}
