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

/** @type {(values: number[]) => [string, string][]} */
const numbers = (values) => values.map((n) => [String(n), String(n)]);

/** @param {import("./types.js").Info} info */
export function showCreate({ keyNeeded }) {
  const locale = document.documentElement.lang;
  const form = {
    source: "new",
    lang: locale.slice(0, 2),
    mode: "hangman",
    pace: "live",
    rounds: "5",
    lives: "7",
    seconds: "0",
    clues: true,
    anyWord: false,
  };
  const key = h("input", { type: "text", autocomplete: "off" });
  const title = h("input", { type: "text", maxlength: 60, autocomplete: "off" });
  const problem = h("p", { class: "problem", "aria-live": "polite" });
  const [source, rules] = [region("form"), region("form")];
  const reader = new ListReader(
    () => ({ lang: form.lang, key: key.value.trim() }),
    () => {
      title.placeholder = reader.title || dateOf(Date.now());
      if (reader.words.length) form.source = "new";
      draw();
    },
  );
  key.onchange = () => reader.reread();
  const saved = () =>
    form.source.startsWith(SAVED) ? lists.all().get(form.source.slice(SAVED.length)) : undefined;

  /** @type {(name: "source" | "lang" | "mode" | "pace" | "rounds" | "lives" | "seconds", values: [string, string][]) => HTMLElement} */
  const choice = (name, values) => {
    const change = (/** @type {string} */ value) => {
      form[name] = value;
      if (name === "source") form.lang = saved()?.lang ?? form.lang;
      if (form.source === "bundled" && !(form.lang in LOCALES)) form.lang = locale.slice(0, 2);
      if (name === "lang" && form.source === "new") reader.reread();
      draw();
    };
    return option(t(`create.${name}`), select(name, form[name], values, change));
  };
  /** @param {"clues" | "anyWord"} name */
  const flag = (name) =>
    option(
      t(`create.${name}`),
      toggle(name, form[name], (on) => (form[name] = on)),
    );

  const draw = () => {
    const names = new Intl.DisplayNames(locale, { type: "language" });
    const languages = [...Object.keys(LOCALES), ...(form.source === "bundled" ? [] : OTHER_LANGUAGES)];
    const forget = () => {
      lists.set(form.source.slice(SAVED.length));
      form.source = "new";
      draw();
    };
    source.update([form.source, form.lang], () => [
      choice("source", [
        ...choices("source", ["new", "bundled"]),
        ...[...lists.all().keys()].map((name) => /** @type {[string, string]} */ ([SAVED + name, name])),
      ]),
      choice(
        "lang",
        languages.map((code) => [code, names.of(code) ?? code]),
      ),
      saved() &&
        h(
          "p",
          {},
          `${t("room.words", { n: saved()?.words.length })} `,
          button(t("create.forget"), forget, "small"),
        ),
    ]);
    reader.element.hidden = form.source !== "new";
    naming.hidden = form.source !== "new" || !reader.words.length;
    rules.update(form.mode, () => [
      choice("mode", choices("mode", ["hangman", "termo"])),
      choice("pace", choices("pace", ["live", "own"])),
      choice("rounds", numbers(ROUNDS)),
      form.mode === "hangman" ? choice("lives", numbers(range(10).map((i) => i + 1))) : flag("anyWord"),
      choice("seconds", [
        ["0", t("create.no-timer")],
        ...SECONDS.map((n) => /** @type {[string, string]} */ ([String(n), t("create.timer", { n })])),
      ]),
      flag("clues"),
    ]);
  };

  const submit = h("button", { class: "button primary" }, t("create.submit"));
  const create = async (/** @type {Event} */ event) => {
    event.preventDefault();
    await reader.ready;
    const { mode, lang, clues, anyWord } = form;
    const words = form.source === "new" ? reader.words : (saved()?.words ?? []);
    if (form.source !== "bundled" && !words.length) return fill(problem, t("create.no-words"));
    const numeric = {
      rounds: Number(form.rounds),
      lives: Number(form.lives),
      seconds: Number(form.seconds) || undefined,
    };
    submit.disabled = true;
    try {
      const room = { mode, lang, words, clues, anyWord, live: form.pace === "live", ...numeric };
      const { code, token, expires } = await call("POST", "rooms", key.value.trim(), room);
      const name =
        form.source === "new"
          ? unused(title.value.trim() || title.placeholder, words)
          : saved()
            ? form.source.slice(SAVED.length)
            : t("source.bundled");
      hosted.set(code, { token, expires, title: `${t(`mode.${mode}`)}: ${name}` });
      if (words.length) lists.set(name, { lang, words });
      location.hash = code;
    } catch (error) {
      fill(problem, messageOf(error));
      submit.disabled = false;
    }
  };

  const naming = field(t("create.name"), title);
  const rooms = [...hosted.all()].filter(([, { expires }]) => expires > Date.now());
  draw();
  showPage(
    "",
    h("h2", {}, t("create.title")),
    h(
      "form",
      { class: "form", onsubmit: create },
      keyNeeded && h("div", { class: "card" }, field(t("create.key"), key)),
      h(
        "section",
        { class: "card" },
        h("h3", {}, t("create.step-words")),
        source.element,
        reader.element,
        naming,
      ),
      h("section", { class: "card" }, h("h3", {}, t("create.step-game")), rules.element),
      problem,
      submit,
    ),
    rooms.length > 0 &&
      h(
        "section",
        { class: "card" },
        h("h3", {}, t("create.my-rooms")),
        h(
          "ul",
          { class: "plain" },
          ...rooms.map(([code, room]) =>
            h("li", { class: "entry" }, h("a", { href: `#${code}` }, room.title), code),
          ),
        ),
      ),
  );
}

/**
 * A name under which saving `words` replaces no other list.
 * @param {string} name
 * @param {import("./types.js").Entry[]} words
 */
function unused(name, words) {
  const taken = (/** @type {string} */ other) =>
    JSON.stringify(lists.all().get(other)?.words ?? words) !== JSON.stringify(words);
  let candidate = name;
  for (let copy = 2; taken(candidate); copy++) candidate = `${name} (${copy})`;
  return candidate;
}
