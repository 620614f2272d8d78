// The menu of games.

import { button, link } from "../controls.js";
import { h } from "../dom.js";
import { config } from "../files.js";
import { t, withMessages } from "../messages.js";
import { loadHistory, results, today, view } from "../player.js";
import { MODES } from "../titles.js";
import { showDialog } from "./dialog.js";

/** @param {import("../../generated/types.js").Mode} mode */
function choice(mode) {
  const done = results(mode).has(today());
  const name = t(`mode-${mode}`);
  const daily = link(
    done ? `✓ ${t("series-daily")}` : t("series-daily"),
    `#${mode}/daily`,
    done ? "" : "primary",
  );
  const free = link(t("series-free"), `#${mode}`);
  daily.setAttribute("aria-label", `${name}: ${t("series-daily")}${done ? `, ${t("games-done")}` : ""}`);
  free.setAttribute("aria-label", `${name}: ${t("series-free")}`);
  return h(
    "div",
    { class: "game-choice" },
    h("div", {}, h("h4", {}, name), h("p", { class: "muted" }, t(`games-${mode}`))),
    h("div", { class: "buttons" }, daily, free),
  );
}

export async function showGames() {
  const [{ rooms }] = await Promise.all([config, loadHistory()]);
  const { mode } = view();
  showDialog(
    t("games-title"),
    h("h3", { class: "part" }, t("games-play")),
    ...MODES.map(choice),
    h(
      "div",
      { class: "buttons" },
      button(
        t("archive-title"),
        async () => (await withMessages(import("./archive.js"))).showArchive(mode),
        "small",
      ),
      button(
        t("challenge-title"),
        async () => (await withMessages(import("./challenge.js"))).showChallenge(),
        "small",
      ),
      link(t("past-title"), "#past", "small"),
      link(t("external-title"), "#elsewhere", "small"),
      rooms && link(t("games-join"), "room.html", "small"),
    ),
    h("h3", { class: "part" }, t("games-lists")),
    h("p", { class: "muted" }, t("games-lists-note")),
    h(
      "div",
      { class: "buttons" },
      link(t("games-see-lists"), "#lists", "primary"),
      link(t("games-new-list"), "#lists/new"),
      rooms && link(t("games-host"), "class.html"),
      link(t("guide-title"), "#guide"),
    ),
  );
}
