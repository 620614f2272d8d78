// Where the player is: which game, as the address names it, and the setup that goes with it.
//
//   #dueto            free play          #dueto/312   a puzzle from the archive
//   #dueto/daily      today's puzzle     #c/TOKEN     a challenge

import { today } from "./calendar.js";
import * as engine from "./engine.js";
import { config } from "./files.js";
import { t } from "./messages.js";
import { settings } from "./settings.js";

/** @import { Mode, Setup } from "./types.js" */
/** @typedef {{ mode: Mode, day?: "daily" | number, token?: string }} Place */

/** @type {Mode[]} */
export const MODES = ["termo", "dueto", "quarteto", "hangman"];

const site = await config;

/**
 * @param {string} hash
 * @returns {Place} Free Termo for an address that names nothing.
 */
export function placeOf(hash) {
  const [name, detail] = hash.replace("#", "").split("/");
  if (name === "c") return { mode: "termo", token: detail ?? "" };
  const mode = MODES.find((known) => known === name) ?? "termo";
  if (detail === "daily" || Number(detail) >= today()) return { mode, day: "daily" };
  return /^[1-9]\d*$/.test(detail) ? { mode, day: Number(detail) } : { mode };
}

/** The language of the words. The host's own list has only its own. */
export function wordLanguage() {
  return site.own ? site.lang : settings.words || site.lang;
}

/**
 * @param {Place} place
 * @returns {Setup}
 */
export function setupOf({ mode, day }) {
  const { hard, anyWord, evil, size, lives, list } = settings;
  const hangman = { list, length: size || undefined, lives };
  /** @type {Setup} */
  const setup = {
    mode,
    lang: wordLanguage(),
    evil,
    ...(mode === "hangman" ? hangman : { list: "answers", hard, anyWord }),
    ...(site.own && { list: "own", length: undefined }),
  };
  if (!day) return setup;
  // Everyone plays a puzzle with the same lives.
  return engine.daily({ ...setup, lives: undefined }, day === "daily" ? today() : day, today());
}

/**
 * What to call a game.
 * @param {Setup} setup
 */
export function titleOf({ mode, list, puzzle, evil }) {
  const kind = !list ? "challenge" : puzzle ? "daily" : evil ? "evil" : "free";
  return t(`title.${kind}`, { mode: t(`mode.${mode}`), number: puzzle });
}
