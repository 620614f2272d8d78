// Turns the teachers' guide in docs/ into the HTML that the page shows.

import { Marked } from "marked";
import { readFileSync } from "node:fs";
import { basename } from "node:path";

/** @type {Record<string, string>} */
const SOURCES = { en: "teachers.md", pt: "professores.md" };

/**
 * Adapts the guide's Markdown to the page, which has a top heading of its own, keeps the pictures beside the
 * guide, and has no other part of the manual to link to.
 * @param {import("marked").Token} token
 */
function adapt(token) {
  if (token.type === "heading") token.depth++;
  if (token.type === "image") token.href = basename(token.href);
  if (token.type !== "link") return;
  const lang = Object.keys(SOURCES).find((lang) => SOURCES[lang] === token.href);
  if (!lang) throw new Error(`the guide links to ${token.href}, which the site lacks`);
  token.href = `#guide/${lang}`;
}

/** @returns {Record<string, string>} The guide's HTML in each language, by output path. */
export function guides() {
  const marked = new Marked({ walkTokens: adapt });
  const html = (/** @type {string} */ name) => marked.parse(readFileSync(`../docs/${name}`, "utf8"));
  return Object.fromEntries(
    Object.entries(SOURCES).map(([lang, name]) => [`generated/site/guide/${lang}.html`, html(name)]),
  );
}
