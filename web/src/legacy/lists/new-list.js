// Where a new list comes from: a file, pasted text, a theme, or nothing.

import { button, field, option, select } from "../controls.js";
import { fill, h } from "../dom.js";
import { config, fetchWords } from "../../engine/files.ts";
import { t } from "../../ui/messages.ts";
import { buttons, card, dateOf } from "../pages/page.js";
import { wordLanguage } from "../../engine/site.ts";
import { changeSettings, settings } from "../../storage/settings.ts";
import { Draft } from "../../storage/drafts.ts";
import { editNewList } from "./editor.js";
import { isBackup } from "./overview.js";
import { readFile } from "./reader.js";
import { backLink, showScreen } from "../pages/screens.js";
import { Source, acceptDrops, filePicker, namedLanguages, titleOfFile } from "./sources.js";
import { createList } from "./store.js";
import { listOfTheme, rowsOf, themesOf } from "./themes.js";

const pasted = new Draft("pasted-list");
const problem = h("p", { class: "problem", "aria-live": "polite" });
let isReading = false;

const language = () => settings.value.listLanguage || wordLanguage();

export function showNewList() {
  const others = h("div", { class: "form" });
  const chooseLanguage = (/** @type {string} */ listLanguage) => {
    changeSettings({ listLanguage });
    void drawOtherStarts(others);
  };
  const takeFile = (/** @type {File} */ file) => read(file, titleOfFile(file));
  const text = pasted.follow(
    h("textarea", { rows: 5, placeholder: t("create-paste-sample"), spellcheck: "false" }),
  );
  const takeText = () =>
    text.value.trim() ? read(new Blob([text.value]), "") : fill(problem, t("lists-nothing-pasted"));
  const drop = h(
    "div",
    { class: "drop" },
    h("p", { class: "muted" }, t("create-drop")),
    filePicker(t("create-choose-file"), takeFile, "primary"),
    field(t("create-paste"), text),
    buttons(button(t("lists-use-pasted"), takeText)),
    problem,
  );
  fill(problem);
  acceptDrops(drop, takeFile);
  void drawOtherStarts(others);
  const languages = select("lang", language(), namedLanguages("all", language()), chooseLanguage);
  showScreen(
    "",
    backLink(),
    h("h2", {}, t("lists-new")),
    option(t("create-lang"), languages),
    drop,
    card(t("lists-other-starts"), others),
  );
}

/** @param {HTMLElement} element */
async function drawOtherStarts(element) {
  const site = await config;
  const lang = language();
  const themes = themesOf(lang);
  const chooseTheme = (/** @type {string} */ id) =>
    id && listOfTheme(lang, id).then(editNewList, () => fill(problem, t("language-unavailable")));
  fill(
    element,
    themes.length > 0 &&
      option(t("lists-from-theme"), select("theme", "", [["", t("lists-choose")], ...themes], chooseTheme)),
    buttons(
      button(t("lists-blank"), () => editNewList(createList(todaysTitle(), lang, [{}, {}, {}]))),
      site.own && button(t("lists-from-site"), () => fromSite(site.lang)),
    ),
  );
}

function todaysTitle() {
  return t("lists-dated", { date: dateOf(Date.now()) });
}

/**
 * @param {Blob} content
 * @param {string} title
 */
async function read(content, title) {
  if (isReading) return;
  isReading = true;
  fill(problem, h("span", { class: "muted" }, t("lists-reading")));
  const lang = language();
  const reply = (await isBackup(content))
    ? { read: undefined, problem: t("lists-is-backup") }
    : await readFile(content, { lang });
  isReading = false;
  fill(problem, reply.problem);
  if (!reply.read || !problem.isConnected) return;
  const source = new Source(content);
  source.remember(reply.read);
  if (!title) pasted.clear();
  const { rows } = reply.read;
  const heading = rows[0]?.aside === "title" && rows[0].word?.replace(/^[#\s]+|[:\s]+$/g, "").slice(0, 80);
  editNewList(createList(title || heading || todaysTitle(), lang, rows), source);
}

/** @param {string} lang */
async function fromSite(lang) {
  const [words = "", clues] = await Promise.all([fetchWords(lang, "own"), fetchWords(lang, "clues")]);
  editNewList(createList(todaysTitle(), lang, rowsOf(words.split("\n"), clues)));
}
