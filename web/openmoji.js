// Writes the glossary's pictures into generated/site/pictures/, in colour and in outline. They are taken from the
// openmoji package and made smaller. Each file has up to sixteen of them, as lines of code, tab and SVG, so that
// a list of a few words downloads little, and the offline copy is not made of a thousand files.

import { appendFileSync, mkdirSync, readFileSync, rmSync } from "node:fs";
import { optimize } from "svgo";

const GLOSSARY = "../crates/languages/data/glossary";
const PICTURES = "generated/site/pictures";
/** Our name for each style, and the package's. */
const STYLES = { colour: "color", outline: "black" };

process.chdir(import.meta.dirname);

/** The codes in the column of pictures of one of the glossary's tables. */
function codesIn(table) {
  const lines = readFileSync(`${GLOSSARY}/${table}`, "utf8").trimEnd().split("\n");
  const [header, ...rows] = lines.map((line) => line.split("\t"));
  return rows.map((cells) => cells[header.indexOf("picture")]).filter(Boolean);
}

/** Several pictures share a worksheet, so each one's ids must be its own. */
function minified(code, folder) {
  const source = readFileSync(`node_modules/openmoji/${folder}/svg/${code}.svg`, "utf8");
  const plugins = [
    { name: "preset-default", params: { floatPrecision: 2 } },
    "convertStyleToAttrs",
    { name: "prefixIds", params: { prefix: `p${code}` } },
  ];
  return optimize(source, { multipass: true, plugins }).data.replace(/\s+/g, " ");
}

rmSync(PICTURES, { recursive: true, force: true });
mkdirSync(PICTURES);
for (const code of [...new Set([...codesIn("things.tsv"), ...codesIn("themes.tsv")])].sort()) {
  const pack = code.split("-")[0].slice(0, -1);
  for (const [style, folder] of Object.entries(STYLES)) {
    appendFileSync(`${PICTURES}/${style}-${pack}.tsv`, `${code}\t${minified(code, folder)}\n`);
  }
}
