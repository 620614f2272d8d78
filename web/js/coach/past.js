// The list of finished games, and one of them with its review.

import { button } from "../controls.js";
import { fill, h } from "../dom.js";
import { languageName } from "../languages.js";
import { t } from "../messages.js";
import { dateOf } from "../pages/page.js";
import { backLink, backToGame, listenOnScreen, showScreen } from "../pages/screens.js";
import { pastGames, wordLanguage } from "../player.js";
import { holdTaps } from "../taps.js";
import { cells } from "../wasm/engine.js";
import { reviewOf } from "./review.js";
import { nameOf } from "./skills.js";

/** @import { PastGame, Setup } from "../../generated/types.js" */

const PAGE = 30;
const ALL = 2 ** 31;

/** How many games are listed. The count is kept while the player opens a game and comes back. */
let listed = PAGE;

/** @param {string} name The name of one game (see `nameOf`), or empty to show the list. */
export function showPast(name) {
  const game = name ? pastGames(ALL).find(({ record }) => nameOf(record) === name) : undefined;
  if (game) return showGame(game);
  const list = h("div", { class: "form" });
  showScreen(
    "",
    backToGame(),
    h("h2", {}, t("past-title")),
    name && h("p", { class: "problem" }, t("past-not-here")),
    list,
  );
  drawList(list);
  const latest = () => `#past/${nameOf(pastGames(1)[0]?.record ?? "")}`;
  listenOnScreen({ changed: () => list.querySelector("a")?.hash !== latest() && drawList(list) });
}

/** @param {HTMLElement} list */
function drawList(list) {
  const games = pastGames(listed + 1);
  const more = () => {
    holdTaps();
    const first = listed;
    listed += PAGE;
    drawList(list);
    list.querySelectorAll("a")[first].focus();
  };
  fill(
    list,
    games.length === 0 && h("p", {}, t("past-none")),
    h("ul", { class: "lists plain" }, ...games.slice(0, listed).map(entry)),
    games.length > listed && button(t("past-more"), more),
  );
}

/** @param {PastGame} game */
function describe({ record, won, score }) {
  /** @type {{ setup: Setup, secrets: string[], time: number }} */
  const { setup, secrets, time } = JSON.parse(record);
  const { mode, lang, puzzle, evil } = setup;
  const kind = puzzle ? "daily" : evil ? "evil" : "free";
  const title = t(`title-${kind}`, { mode: t(`mode-${mode}`), number: puzzle });
  return {
    lang,
    title: lang === wordLanguage() ? title : `${title} · ${languageName(lang)}`,
    words: secrets.map((secret) => cells(lang, secret).join("")).join(" · "),
    date: dateOf(time),
    result: won ? t(mode === "hangman" ? "past-misses" : "past-attempts", { n: score }) : t("past-lost"),
  };
}

/** @param {PastGame} game */
function entry(game) {
  const { title, words, date, result } = describe(game);
  return h(
    "li",
    {},
    h(
      "a",
      { href: `#past/${nameOf(game.record)}` },
      h("b", {}, words),
      h("span", { class: "muted" }, `${title} · ${date}`),
    ),
    h("span", { class: game.won ? "count" : "count lost" }, result),
  );
}

/** @param {PastGame} game */
function showGame(game) {
  const { lang, title, words, date, result } = describe(game);
  showScreen(
    "",
    backLink(t("past-title"), "#past"),
    h("div", {}, h("h2", {}, title), h("p", { class: "muted" }, [words, date, result].join(" · "))),
    reviewOf(game.record, lang),
  );
}
