import { ESLint, Linter } from "eslint";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { choose, expect, guess, test, tiles, visit } from "./fixtures.js";

const web = join(import.meta.dirname, "..");

test("the linter refuses what the oldest browsers lack, and only that", async () => {
  // In CI the parser would read each file from the disk, and not the text given here.
  const overrideConfig = {
    files: ["src/**"],
    languageOptions: { parserOptions: { disallowAutomaticSingleRunInference: true } },
  };
  const eslint = new ESLint({ cwd: web, overrideConfig });
  const refused = async (filePath, text) => {
    const [{ messages }] = await eslint.lintText(text, { filePath });
    return messages.map(({ message }) => message.split(" is not in")[0]);
  };
  for (const [text, ...names] of [
    ["a { color: light-dark(red, blue) }", "light-dark()"],
    ["a { --ink: light-dark(red, blue) }", "light-dark()"],
    ["a { color: color-mix(in srgb, red, blue) }", "color-mix()"],
    ["a:has(b) { top: 0 }", ":has"],
    ["a { user-select: none }", "user-select"],
    ["a { height: 2lh }", "lh"],
    ["a { grid-template-rows: subgrid }", "grid-template-rows: subgrid"],
    ["@starting-style { a { top: 0 } }", "@starting-style"],
    ["@media (scripting: none) { a { top: 0 } }", "scripting"],
    ["a { -webkit-user-select: none; user-select: none; height: min(1dvh, 2cqh) }"],
  ]) {
    expect.soft(await refused("src/ui/base.css", text), text).toEqual(names);
  }
  for (const [text, ...names] of [
    ['document.body.ariaLabel = "a";', "ariaLabel"],
    ['document.querySelector("p")?.showPopover();', "showPopover"],
    ['URL.canParse("a");', "canParse"],
    ["AbortSignal.any([]);", "any"],
    ["new Intl.Segmenter();", "Segmenter"],
    ['new CompressionStream("gzip");', "CompressionStream"],
    ["requestIdleCallback(close);", "requestIdleCallback"],
    ["/(?<=a)b/.test(location.hash);", "lookbehind"],
    ["[1].toSorted(); ({ ariaLabel: 1 }).ariaLabel;"],
  ]) {
    expect.soft(await refused("src/shell/too-old.js", text), text).toEqual(names);
  }
});

test("an older browser is told so in two languages, by a script that it can parse", async ({
  page,
  open,
}) => {
  const script = readFileSync(join(web, "generated/site/bundle/too-old.js"), "utf8");
  expect(new Linter().verify(script, { languageOptions: { ecmaVersion: 5, sourceType: "script" } })).toEqual(
    [],
  );

  const { url } = await open();
  await expect(page.getByRole("alert")).toHaveCount(0);
  await page.addInitScript(() => delete Array.prototype.toSorted);
  await page.route(/bundle\/main\.js/, (route) => route.abort());
  for (const path of ["index.html", "room.html", "class.html"]) {
    await page.goto(url + path);
    await expect(page.locator("body")).toHaveText(
      /^Este navegador é antigo.*This browser is too old.*later\.\s*$/,
    );
  }
});

test("tiles have the same size where @property is unknown", async ({ page, open }) => {
  const sizes = () =>
    tiles(page).evaluateAll((all) =>
      all.map((tile) => [tile.offsetWidth, tile.offsetHeight, getComputedStyle(tile).fontSize]),
    );
  await open({ path: "#quarteto" });
  const typed = await sizes();
  const css = readFileSync(join(web, "generated/site/bundle/main.css"), "utf8");
  expect(css).toContain("@property");
  await page.route("**/main.css", (route) =>
    route.fulfill({ contentType: "text/css", body: css.replaceAll("@property", "@unknown") }),
  );
  await visit(page);
  expect(await sizes()).toEqual(typed);
});

test("the theme chosen outranks the system's", async ({ page, open }) => {
  const green = { light: "rgb(35, 122, 75)", dark: "rgb(95, 197, 138)" };
  await open({ words: "limão" });
  await guess(page, "lugar");
  for (const theme of ["system", "light", "dark"]) {
    await choose(page, { Aparência: theme });
    for (const colorScheme of ["light", "dark"]) {
      await page.emulateMedia({ colorScheme });
      await expect(tiles(page).first()).toHaveCSS("background-color", green[theme] ?? green[colorScheme]);
    }
  }
});
