// Draws the app's icons and the picture that chat apps show for a link.

import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";

const SITE = "generated/site";
const WINDOWS_ICON = "../xtask/packaging/letrado.ico";
const ICON = readFileSync("src/shell/icon.svg", "utf8");

/** A page that a picture fills. */
const alone = (svg) => `<style>body { margin: 0 } svg { display: block }</style>${svg}`;

/** The whole square in the icon's blue, with the mark inside the circle that a launcher's mask always keeps. */
function maskableIcon() {
  return ICON.replace('viewBox="0 0 64 64"', 'viewBox="-6 -6 76 76"').replace(
    /<rect .*?fill/,
    '<rect x="-6" y="-6" width="76" height="76" fill',
  );
}

/** Rearranges the Today screen, so that the picture has the page's own logo, tiles, patterns and type. */
function layOutPreview(rows) {
  const { document } = globalThis;
  const make = (tag, className, ...children) => {
    const element = Object.assign(document.createElement(tag), { className });
    element.append(...children);
    return element;
  };
  const marks = { G: "is-correct", Y: "is-present", "-": "is-absent" };
  const row = ([word, symbols]) =>
    make("div", "tiles", ...[...word].map((letter, place) => make("span", marks[symbols[place]], letter)));
  document.body.replaceChildren(
    make(
      "div",
      "name",
      document.querySelector("h1"),
      make("p", "", "Termo, Dueto, Quarteto e Forca, todo dia."),
    ),
    make("div", "guesses", ...rows.map(row)),
    ...document.querySelectorAll(".azulejo"),
  );
}

const PREVIEW_STYLES = `
  body { display: grid; grid-template: 480px 150px / repeat(4, 300px); align-items: center; }
  .name { grid-column: 1 / 3; padding-left: 70px; color: var(--soft-ink); font-size: 38px; font-weight: 700; }
  h1 { font-size: 104px; }
  .guesses { --tile: 90px; display: grid; grid-column: 3 / 5; gap: 10px; justify-content: center; font-size: 50px; }
  .tiles { gap: 10px; }
  .azulejo { height: 150px; }`;

/**
 * @param {import("@playwright/test").Browser} browser
 * @param {string} url The address of the site.
 * @returns {Promise<string[]>} The paths of the pictures.
 */
export async function drawBrand(browser, url) {
  const page = await browser.newPage({ bypassCSP: true, colorScheme: "light", locale: "pt-BR" });
  const paths = [];
  const take = async (name, width, height) => {
    await page.setViewportSize({ width, height });
    paths.push(`${SITE}/${name}.png`);
    await page.screenshot({ path: paths.at(-1) });
  };
  await page.setContent(alone(maskableIcon()));
  for (const size of [192, 512]) await take(`icon-${size}`, size, size);

  await page.setViewportSize({ width: 256, height: 256 });
  await page.setContent(alone(ICON));
  const input = await page.screenshot({ omitBackground: true });
  execFileSync("convert", ["png:-", "-define", "icon:auto-resize=128,48,32,16", WINDOWS_ICON], { input });

  await page.goto(`${url}#today`);
  await page.locator(".dailies").waitFor();
  await page.evaluate(layOutPreview, [
    ["CARTA", "--YYG"],
    ["TERMO", "YGY--"],
    ["LETRA", "GGGGG"],
  ]);
  await page.addStyleTag({ content: PREVIEW_STYLES });
  await take("preview", 1200, 630);
  await page.close();
  return paths;
}
