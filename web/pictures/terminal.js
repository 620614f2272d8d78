// The program in a real terminal, drawn in a browser.

import { execFileSync } from "node:child_process";
import { createRequire } from "node:module";
import { setTimeout } from "node:timers/promises";
import { letrado, newFolder } from "../tests/programs.js";

const locate = createRequire(import.meta.url).resolve;

/**
 * Runs the program under tmux, sends it each group of keys, and takes a picture.
 * @param {import("@playwright/test").Browser} browser
 * @param {string} path
 * @param {{ args?: string, keys: string[], lang?: string, size?: number[] }} scene
 */
export async function terminalPicture(browser, path, { args = "", keys, lang = "en", size = [80, 24] }) {
  const [cols, rows] = size;
  const home = newFolder();
  const tmux = (/** @type {string} */ line, ...rest) =>
    execFileSync("tmux", ["-u", "-S", `${home}/tmux`, ...line.split(" "), ...rest], { encoding: "utf8" });
  // With no PATH, it finds no browser to open.
  tmux(`new -d -x ${cols} -y ${rows}`, `env -i LANG=${lang} LETRADO_HOME=${home} ${letrado} ${args}`);
  let screen;
  try {
    for (const group of keys) {
      await setTimeout(1000);
      tmux(`send-keys ${group}`);
    }
    await setTimeout(3000);
    screen = tmux("capture-pane -p -e -N").replace(/\n$/, "");
  } finally {
    tmux("kill-server");
  }

  const page = await browser.newPage();
  await page.setContent('<div style="display: inline-block; padding: 12px; background: #181a20"></div>');
  await page.addStyleTag({ path: locate("@xterm/xterm/css/xterm.css") });
  await page.addScriptTag({ path: locate("@xterm/xterm") });
  await page.evaluate(draw, { cols, rows, screen });
  await page.locator(".xterm-rows span").first().waitFor();
  await page.locator("body > div").first().screenshot({ path });
  await page.close();
}

/** @param {{ cols: number, rows: number, screen: string }} terminal */
function draw({ cols, rows, screen }) {
  const theme = {
    background: "#181a20",
    black: "#000",
    brightWhite: "#fff",
    brightGreen: "#5fc789",
    brightYellow: "#f2c14e",
  };
  const font = { fontFamily: "DejaVu Sans Mono, monospace", fontSize: 15 };
  const terminal = new globalThis.Terminal({ cols, rows, theme, convertEol: true, ...font });
  terminal.open(document.querySelector("div"));
  return new Promise((resolve) => terminal.write(screen, resolve));
}
