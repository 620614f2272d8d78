// The menu of games.

import { button, link } from "../controls.js";
import { h } from "../dom.js";
import * as engine from "../engine.js";
import { config } from "../files.js";
import { loadHistory } from "../history.js";
import { t } from "../messages.js";
import { MODES, setupOf } from "../place.js";
import { showSheet } from "./sheet.js";

/** @param {import("../types.js").Mode} mode */
function choice(mode) {
  const setup = setupOf({ mode, day: "daily" });
  const done = engine.puzzles(setup).has(setup.puzzle ?? 0);
  const name = t(`mode.${mode}`);
  const daily = link(
    done ? `✓ ${t("series.daily")}` : t("series.daily"),
    `#${mode}/daily`,
    done ? "" : "primary",
  );
  const free = link(t("series.free"), `#${mode}`);
  daily.setAttribute("aria-label", `${name}: ${t("series.daily")}${done ? `, ${t("games.done")}` : ""}`);
  free.setAttribute("aria-label", `${name}: ${t("series.free")}`);
  return h(
    "div",
    { class: "game-choice" },
    h("div", {}, h("h3", {}, name), h("p", { class: "muted" }, t(`games.${mode}`))),
    h("div", { class: "buttons" }, daily, free),
  );
}

/** @param {import("../place.js").Place} place */
export async function showGames({ mode }) {
  const [{ rooms }] = await Promise.all([config, loadHistory()]);
  showSheet(
    t("games.title"),
    ...MODES.map(choice),
    h(
      "div",
      { class: "buttons" },
      button(t("archive.title"), async () => (await import("./archive.js")).showArchive(mode)),
      button(t("challenge.title"), async () => (await import("./challenge.js")).showChallenge()),
      rooms && link(t("room.join-title"), "room.html"),
      rooms && link(t("create.title"), "class.html"),
    ),
  );
}
