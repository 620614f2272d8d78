// The form for a new room.

import { button, choices, field, option, select, toggle } from "../controls.js";
import { fill, h, range } from "../dom.js";
import { LOCALES, t } from "../messages.js";
import { call, messageOf } from "./api.js";
import { dateOf, region, showPage } from "./frame.js";
import { ListReader } from "./list-reader.js";
import { hosted, lists } from "./memory.js";

const OTHER_LANGUAGES = ["es", "fr", "de", "it", "nl", "pl", "sv", "tr", "ru", "uk", "el"];
const ROUNDS = [1, 2, 3, 4, 5, 6, 8, 10, 12, 15, 20, 30, 50, 100];
const SECONDS = [30, 60, 90, 120, 180, 300, 600];
/** Marks a saved list among the sources. */
const SAVED = "saved:";

/** @typedef {"source" | "lang" | "mode" | "pace" | "rounds" | "lives" | "seconds"} MenuName */

/** @type {(values: number[]) => [string, string][]} */
const numbers = (values) => values.map((n) => [String(n), String(n)]);

/** @param {import("../types.js").Info} info */
export function showCreate({ keyNeeded }) {
  showPage("", h("h2", {}, t("create.title")), new RoomForm(keyNeeded).element, hostedRooms());
}

class RoomForm {
  locale = document.documentElement.lang;
  /** What is chosen, under the names of the controls. */
  chosen = {
    source: "new",
    lang: this.locale.slice(0, 2),
    mode: "hangman",
    pace: "live",
    rounds: "5",
    lives: "7",
    seconds: "0",
    clues: true,
    anyWord: false,
  };
  key = h("input", { type: "text", autocomplete: "off" });
  title = h("input", { type: "text", maxlength: 60, autocomplete: "off" });
  titleField = field(t("create.name"), this.title);
  sourceRegion = region("form");
  rulesRegion = region("form");
  problem = h("p", { class: "problem", "aria-live": "polite" });
  submit = h("button", { class: "button primary" }, t("create.submit"));
  reader = new ListReader(
    () => ({ lang: this.chosen.lang, key: this.key.value.trim() }),
    () => this.onListRead(),
  );

  /** @param {boolean} keyNeeded Whether the server asks for a key to create a room. */
  constructor(keyNeeded) {
    this.key.onchange = () => this.reader.reread();
    this.element = h(
      "form",
      { class: "form", onsubmit: (/** @type {Event} */ event) => this.onSubmit(event) },
      keyNeeded && h("div", { class: "card" }, field(t("create.key"), this.key)),
      card(t("create.step-words"), this.sourceRegion.element, this.reader.element, this.titleField),
      card(t("create.step-game"), this.rulesRegion.element),
      this.problem,
      this.submit,
    );
    this.draw();
  }

  /** The saved list that is chosen, if one is. */
  savedList() {
    const { source } = this.chosen;
    return source.startsWith(SAVED) ? lists.all().get(source.slice(SAVED.length)) : undefined;
  }

  draw() {
    const { source, lang, mode } = this.chosen;
    this.sourceRegion.update([source, lang], () => this.sourceControls());
    this.reader.element.hidden = source !== "new";
    this.titleField.hidden = source !== "new" || !this.reader.words.length;
    this.rulesRegion.update(mode, () => this.rulesControls());
  }

  sourceControls() {
    const names = new Intl.DisplayNames(this.locale, { type: "language" });
    const languages = [...Object.keys(LOCALES), ...(this.chosen.source === "bundled" ? [] : OTHER_LANGUAGES)];
    const saved = this.savedList();
    const forget = button(t("create.forget"), () => this.onForget(), "small");
    return [
      this.menu("source", [
        ...choices("source", ["new", "bundled"]),
        ...[...lists.all().keys()].map((name) => /** @type {[string, string]} */ ([SAVED + name, name])),
      ]),
      this.menu(
        "lang",
        languages.map((code) => [code, names.of(code) ?? code]),
      ),
      saved && h("p", {}, `${t("room.words", { n: saved.words.length })} `, forget),
    ];
  }

  rulesControls() {
    const lives = numbers(range(10).map((i) => i + 1));
    return [
      this.menu("mode", choices("mode", ["hangman", "termo"])),
      this.menu("pace", choices("pace", ["live", "own"])),
      this.menu("rounds", numbers(ROUNDS)),
      this.chosen.mode === "hangman" ? this.menu("lives", lives) : this.flag("anyWord"),
      this.menu("seconds", [
        ["0", t("create.no-timer")],
        ...SECONDS.map((n) => /** @type {[string, string]} */ ([String(n), t("create.timer", { n })])),
      ]),
      this.flag("clues"),
    ];
  }

  /**
   * @param {MenuName} name
   * @param {[string, string][]} values
   */
  menu(name, values) {
    const control = select(name, this.chosen[name], values, (value) => this.onChoose(name, value));
    return option(t(`create.${name}`), control);
  }

  /** @param {"clues" | "anyWord"} name */
  flag(name) {
    const control = toggle(name, this.chosen[name], (on) => (this.chosen[name] = on));
    return option(t(`create.${name}`), control);
  }

  /**
   * @param {MenuName} name
   * @param {string} value
   */
  onChoose(name, value) {
    const { chosen } = this;
    chosen[name] = value;
    if (name === "source") chosen.lang = this.savedList()?.lang ?? chosen.lang;
    if (chosen.source === "bundled" && !(chosen.lang in LOCALES)) chosen.lang = this.locale.slice(0, 2);
    if (name === "lang" && chosen.source === "new") this.reader.reread();
    this.draw();
  }

  onListRead() {
    this.title.placeholder = this.reader.title || dateOf(Date.now());
    if (this.reader.words.length) this.chosen.source = "new";
    this.draw();
  }

  onForget() {
    lists.set(this.chosen.source.slice(SAVED.length));
    this.chosen.source = "new";
    this.draw();
  }

  /** @param {Event} event */
  async onSubmit(event) {
    event.preventDefault();
    await this.reader.ready;
    const { source } = this.chosen;
    const words = source === "new" ? this.reader.words : (this.savedList()?.words ?? []);
    if (source !== "bundled" && !words.length) return fill(this.problem, t("create.no-words"));
    this.submit.disabled = true;
    try {
      location.hash = await this.createRoom(words);
    } catch (error) {
      fill(this.problem, messageOf(error));
      this.submit.disabled = false;
    }
  }

  /**
   * Creates the room, remembers it and its list, and gives its code.
   * @param {import("../types.js").Entry[]} words
   * @returns {Promise<string>}
   */
  async createRoom(words) {
    const { mode, lang, clues, anyWord, pace, rounds, lives, seconds } = this.chosen;
    const { code, token, expires } = await call("POST", "rooms", this.key.value.trim(), {
      mode,
      lang,
      words,
      clues,
      anyWord,
      live: pace === "live",
      rounds: Number(rounds),
      lives: Number(lives),
      seconds: Number(seconds) || undefined,
    });
    const name = this.listName(words);
    hosted.set(code, { token, expires, title: `${t(`mode.${mode}`)}: ${name}` });
    if (words.length) lists.set(name, { lang, words });
    return code;
  }

  /** @param {import("../types.js").Entry[]} words */
  listName(words) {
    const { source } = this.chosen;
    if (source === "new") return unused(this.title.value.trim() || this.title.placeholder, words);
    return this.savedList() ? source.slice(SAVED.length) : t("source.bundled");
  }
}

/** Links to the open rooms that this browser created, if there are any. */
function hostedRooms() {
  const rooms = [...hosted.all()].filter(([, { expires }]) => expires > Date.now());
  const items = rooms.map(([code, { title }]) =>
    h("li", { class: "entry" }, h("a", { href: `#${code}` }, title), code),
  );
  return items.length > 0 && card(t("create.my-rooms"), h("ul", { class: "plain" }, ...items));
}

/**
 * @param {string} heading
 * @param {HTMLElement[]} content
 */
function card(heading, ...content) {
  return h("section", { class: "card" }, h("h3", {}, heading), ...content);
}

/**
 * A name under which saving `words` replaces no other list.
 * @param {string} name
 * @param {import("../types.js").Entry[]} words
 */
function unused(name, words) {
  const taken = (/** @type {string} */ other) =>
    JSON.stringify(lists.all().get(other)?.words ?? words) !== JSON.stringify(words);
  let candidate = name;
  for (let copy = 2; taken(candidate); copy++) candidate = `${name} (${copy})`;
  return candidate;
}
