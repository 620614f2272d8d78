// The form for a new room.

import { choices, field, link, option, select, toggle } from "../controls.js";
import { fill, h, range } from "../dom.js";
import { languageOf } from "../../engine/site.ts";
import { adoptRoomLists } from "../lists/released.js";
import { namedLanguages } from "../lists/sources.js";
import { check, createList, myLists } from "../lists/store.js";
import { interfaceLanguage, t } from "../../ui/messages.ts";
import { offerButton } from "../offer.js";
import { card, dateOf, region, showPage } from "../pages/page.js";
import { Draft } from "../../storage/drafts.ts";
import { call, messageOf } from "./api.js";
import { dueField, endOfDay } from "./due.js";
import { ListReader } from "./list-reader.js";
import { hosted } from "./memory.js";

const ROUNDS = [1, 2, 3, 4, 5, 6, 8, 10, 12, 15, 20, 30, 50, 100];
const SECONDS = [30, 60, 90, 120, 180, 300, 600];
/** The prefix that marks a saved list's id among the values of the source menu. */
const SAVED = "saved:";

/** The form's default choices, by the name of each control. */
const USUAL = {
  source: "new",
  lang: "",
  mode: "hangman",
  pace: "live",
  rounds: "5",
  lives: "7",
  picture: "balloons",
  seconds: "0",
  due: "",
  name: "",
  clues: true,
  inOrder: false,
  anyWord: true,
};

/** @typedef {import("../../../generated/types.js").RoomMode} RoomMode */
/** @typedef {"source" | "lang" | "mode" | "pace" | "rounds" | "lives" | "picture" | "seconds"} MenuName */

/** The form's choices, which are kept across a reload and a change of interface language. */
const draft = new Draft("room-choices");

/** @type {(values: number[]) => [string, string][]} */
const numbers = (values) => values.map((n) => [String(n), String(n)]);

/**
 * @param {import("../../../generated/types.js").Info} info
 * @param {string} [listId] The id of the list to select at first.
 */
export function showCreate(info, listId) {
  adoptRoomLists();
  const title = h("h2", {}, `${t("create-title")} `, offerButton());
  showPage("", hostedRooms(), title, new RoomForm(info, listId).element);
}

class RoomForm {
  chosen = { ...USUAL, lang: interfaceLanguage.value };
  key = h("input", { type: "text", autocomplete: "off" });
  title = h("input", { type: "text", maxlength: 60, autocomplete: "off" });
  sourceRegion = region("form");
  rulesRegion = region("form");
  problem = h("p", { class: "problem", "aria-live": "polite" });
  submit = h("button", { class: "button primary" }, t("create-submit"));
  reader = new ListReader(
    () => this.chosen.lang,
    () => this.onListRead(),
  );

  /**
   * @param {import("../../../generated/types.js").Info} info
   * @param {string} [listId]
   */
  constructor({ keyNeeded, lifetime }, listId) {
    this.lifetime = lifetime;
    Object.assign(this.chosen, JSON.parse(draft.text || "{}"));
    this.title.value = this.chosen.name;
    this.title.oninput = () => this.choose({ name: this.title.value });
    const first = listId ?? (draft.text || this.reader.hasSource ? undefined : myLists()[0]?.id);
    if (first) this.onChoose("source", SAVED + first);
    if (listId) history.replaceState(null, "", "#");
    this.element = h(
      "form",
      { class: "form", onsubmit: (/** @type {Event} */ event) => this.onSubmit(event) },
      keyNeeded && h("div", { class: "card" }, field(t("create-key"), this.key)),
      card(t("create-step-words"), this.sourceRegion.element, this.reader.element),
      card(t("create-step-game"), this.rulesRegion.element),
      field(t("create-name"), this.title),
      this.problem,
      this.submit,
    );
    this.draw();
  }

  /** The saved list that is chosen, if one is. */
  savedList() {
    const { source } = this.chosen;
    return myLists().find(({ id }) => source === SAVED + id);
  }

  /** @param {Partial<typeof USUAL>} changes */
  choose(changes) {
    draft.keep(JSON.stringify(Object.assign(this.chosen, changes)));
  }

  draw() {
    if (this.chosen.source.startsWith(SAVED) && !this.savedList()) this.chosen.source = "new";
    const { source, lang, mode, pace } = this.chosen;
    this.sourceRegion.update([source, lang], () => this.sourceControls());
    this.reader.element.hidden = source !== "new";
    this.title.placeholder = this.listName();
    this.rulesRegion.update([mode, pace, source], () => this.rulesControls());
  }

  sourceControls() {
    const { source, lang } = this.chosen;
    const saved = this.savedList();
    const mine = myLists().map(
      ({ id, title }) => /** @type {[string, string]} */ ([SAVED + id, title || t("lists-untitled")]),
    );
    const edit = saved && link(t("lists-edit"), `./#list/${saved.id}`, "small");
    return [
      this.menu("source", [...choices(["new", "bundled"], (name) => `source-${name}`), ...mine]),
      this.menu("lang", namedLanguages(source === "bundled" ? "words" : "all", lang)),
      saved && h("p", {}, `${t("room-words", { n: check(saved).entries.length })} `, edit),
    ];
  }

  rulesControls() {
    const { mode, pace, source } = this.chosen;
    const due = dueField(this.chosen.due, Date.now() + this.lifetime);
    due.onchange = () => this.choose({ due: due.value });
    return [
      this.menu(
        "mode",
        choices(["hangman", "termo", "spelling"], (name) => `mode-${name}`),
      ),
      this.menu(
        "pace",
        choices(["live", "own"], (name) => `pace-${name}`),
      ),
      pace === "own" && option(t("create-due"), due),
      this.menu("rounds", numbers(ROUNDS)),
      source !== "bundled" && this.flag("inOrder"),
      mode === "hangman" && this.menu("lives", numbers(range(10).map((i) => i + 1))),
      mode === "hangman" &&
        this.menu(
          "picture",
          choices(["balloons", "gallows"], (name) => `picture-${name}`),
        ),
      mode === "termo" && this.flag("anyWord"),
      this.menu("seconds", [
        ["0", t("create-no-timer")],
        ...SECONDS.map((n) => /** @type {[string, string]} */ ([String(n), t("create-timer", { n })])),
      ]),
      mode !== "spelling" && this.flag("clues"),
    ];
  }

  /**
   * @param {MenuName} name
   * @param {[string, string][]} values
   */
  menu(name, values) {
    const control = select(name, this.chosen[name], values, (value) => this.onChoose(name, value));
    return option(t(`create-${name}`), control);
  }

  /** @param {"clues" | "anyWord" | "inOrder"} name */
  flag(name) {
    const control = toggle(name, this.chosen[name], (on) => this.choose({ [name]: on }));
    return option(t(`create-${name}`), control);
  }

  /**
   * @param {MenuName} name
   * @param {string} value
   */
  onChoose(name, value) {
    const { chosen } = this;
    chosen[name] = value;
    if (name === "source") chosen.lang = this.savedList()?.lang ?? chosen.lang;
    // A class's own words may be in no dictionary, so by default its guesses need not be either.
    if (name === "source") chosen.anyWord = value !== "bundled";
    if (chosen.source === "bundled" && !languageOf(chosen.lang)?.themes) {
      chosen.lang = languageOf(interfaceLanguage.value)?.themes ? interfaceLanguage.value : "en";
    }
    if (name === "lang" && chosen.source === "new") this.reader.reread();
    this.choose({});
    this.draw();
  }

  onListRead() {
    this.draw();
  }

  /** @param {Event} event */
  async onSubmit(event) {
    event.preventDefault();
    if (this.submit.disabled) return;
    this.submit.disabled = true;
    await this.reader.ready;
    const { source } = this.chosen;
    const list = source === "new" ? this.reader.list : this.savedList();
    const words = list ? check(list).entries : [];
    try {
      if (source === "bundled" || words.length) return void (location.hash = await this.createRoom(words));
      fill(this.problem, t("create-no-words"));
    } catch (error) {
      fill(this.problem, messageOf(error));
    }
    this.submit.disabled = false;
  }

  /**
   * Creates the room, remembers it and its list, and returns its code.
   * @param {import("../../../generated/types.js").Entry[]} words
   * @returns {Promise<string>}
   */
  async createRoom(words) {
    const { source, mode, lang, clues, anyWord, inOrder, pace, rounds, lives, picture, seconds, due } =
      this.chosen;
    const name = this.title.value.trim() || this.listName();
    const { code, token, expires } = await call("POST", "rooms", this.key.value.trim(), {
      name,
      mode,
      lang,
      words,
      inOrder,
      clues,
      anyWord,
      picture,
      live: pace === "live",
      rounds: Number(rounds),
      lives: Number(lives),
      seconds: Number(seconds) || undefined,
      due: pace === "own" && due ? endOfDay(due) : undefined,
    });
    const title = t("game-labelled", { label: t(`mode-${/** @type {RoomMode} */ (mode)}`), text: name });
    hosted.set(code, { token, expires, title, created: Date.now() });
    if (source === "new") createList(this.reader.title || name, lang, this.reader.list?.rows ?? []);
    this.reader.forget();
    draft.clear();
    return code;
  }

  listName() {
    if (this.chosen.source === "new")
      return this.reader.title || t("lists-dated", { date: dateOf(Date.now()) });
    return this.savedList()?.title ?? t("source-bundled");
  }
}

/** Links to the open rooms that this browser created, if there are any. */
function hostedRooms() {
  const rooms = [...hosted.all()].filter(([, { expires }]) => expires > Date.now());
  const items = rooms.map(([code, { title, created }]) => {
    const facts = h("span", { class: "muted" }, created ? `${code} · ${dateOf(created)}` : code);
    return h("li", {}, h("a", { href: `#${code}` }, h("b", {}, title), facts));
  });
  return (
    items.length > 0 &&
    h(
      "section",
      { class: "form" },
      h("h2", {}, t("create-my-rooms")),
      h("ul", { class: "plain lists" }, ...items),
    )
  );
}
