// All of "my lists", and their backup.

import { button, link } from "../controls.js";
import { download } from "../../ui/download.ts";
import { fill, h } from "../dom.js";
import { causeOf } from "../../engine/module.ts";
import { markInUse } from "../../engine/files.ts";
import { t } from "../../ui/messages.ts";
import { buttons, card } from "../pages/page.js";
import { wordLanguage } from "../../engine/site.ts";
import { holdTaps } from "../../ui/taps.ts";
import { backUp, restore } from "../../engine/lesson.ts";
import { rowButton } from "./row.js";
import { announce, listenOnScreen, showScreen } from "../pages/screens.js";
import { titleOfList } from "./title.js";
import { filePicker } from "./sources.js";
import { changeList, check, myLists, storeList, storedLists, tidyLists } from "./store.js";
import { listOfTheme, themesOf } from "./themes.js";

/** @import { OwnList } from "../../../generated/types.js" */

/** The size limit for a backup file, which is far more than a browser's storage holds. */
const MOST_BYTES = 20_000_000;

const body = h("div", { class: "form" });
/** @type {OwnList | undefined} The list that the editor has just deleted, so that undo can be offered. */
let justDeleted;

/** @param {OwnList} list */
export function deleteList(list) {
  justDeleted = changeList(list, { delete: Date.now() });
  location.hash = "lists";
}

export function showOverview() {
  tidyLists();
  // Cache the file reader, so that anyone who has lists can also make one offline.
  markInUse("engine/reader_bg.wasm");
  const head = h(
    "div",
    { class: "page-head" },
    h("h2", {}, t("lists-title")),
    link(t("lists-new"), "#lists/new", "primary"),
  );
  draw();
  showScreen("", head, body);
  listenOnScreen({ changed: draw });
  const deleted = justDeleted;
  justDeleted = undefined;
  if (deleted) announce(t("lists-deleted", { title: titleOfList(deleted) }), () => bringBack(deleted));
}

function draw() {
  const lists = myLists();
  const deleted = storedLists().filter(({ deleted }) => deleted !== null);
  fill(
    body,
    lists.length
      ? h("ul", { class: "plain lists" }, ...lists.map(entry))
      : h("p", { class: "card" }, t("lists-none")),
    buttons(
      link(t("results-title"), "#results"),
      lists.length > 0 && button(t("lists-back-up"), () => downloadBackup(lists)),
      filePicker(t("lists-restore"), restoreBackup),
      link(t("guide-title"), "#guide"),
    ),
    h("p", { class: "muted" }, t("lists-kept-here")),
    themeCard(),
    deleted.length > 0 &&
      h(
        "details",
        {},
        h("summary", {}, t("lists-bin")),
        h("ul", { class: "plain" }, ...deleted.map(deletedEntry)),
      ),
  );
}

function themeCard() {
  const lang = wordLanguage();
  const open = async (/** @type {[string, string]} */ [id, name]) => {
    holdTaps();
    const known = myLists().find((list) => list.lang === lang && list.title === name);
    const list = known ?? (await listOfTheme(lang, id).catch(() => announce(t("language-unavailable"))));
    if (list) location.hash = `list/${list.id}`;
  };
  const themes = themesOf(lang).map((theme) => button(theme[1], () => open(theme), "small"));
  return (
    themes.length > 0 &&
    card(t("lists-themes"), h("p", { class: "muted" }, t("lists-themes-note")), buttons(...themes))
  );
}

/**
 * @param {OwnList} list
 * @param {number} place
 * @param {OwnList[]} all
 */
function entry(list, place, all) {
  const title = titleOfList(list);
  const language = new Intl.DisplayNames(document.documentElement.lang, { type: "language" }).of(list.lang);
  const facts = `${t("lists-words", { n: check(list).entries.length })} · ${language}`;
  /** @type {(name: "up" | "down", other: OwnList | undefined) => HTMLElement | false} */
  const mover = (name, other) => {
    const control = rowButton(
      name,
      t(`lists-${name}`, { name: title }),
      () => other && swap(list, other, control.id),
    );
    control.id = `${name}-${list.id}`;
    control.disabled = !other;
    return all.length > 1 && control;
  };
  return h(
    "li",
    {},
    h("a", { href: `#list/${list.id}` }, h("b", {}, title), h("span", { class: "muted" }, facts)),
    mover("up", all[place - 1]),
    mover("down", all[place + 1]),
  );
}

/**
 * @param {OwnList} list
 * @param {OwnList} other
 * @param {string} focus The id of the button that was pressed, which gets the focus back.
 */
function swap(list, other, focus) {
  const order = myLists();
  const [from, to] = [list, other].map(({ id }) => order.findIndex((each) => each.id === id));
  order.splice(to, 0, ...order.splice(from, 1));
  order.forEach((each, position) => each.position !== position && changeList(each, { position }));
  draw();
  document.getElementById(focus)?.focus();
}

/** @param {OwnList} list */
function deletedEntry(list) {
  return h(
    "li",
    { class: "entry" },
    h("span", {}, titleOfList(list)),
    button(t("lists-bring-back"), () => bringBack(list), "small"),
  );
}

/** @param {OwnList} list */
function bringBack(list) {
  changeList(list, "restore");
  draw();
}

/** @param {OwnList[]} lists */
function downloadBackup(lists) {
  const text = backUp(lists);
  download(`letrado-${t("lists-file-name")}.json`, new Blob([text], { type: "application/json" }));
}

/** @param {Blob} file */
async function textOf(file) {
  return file.size > MOST_BYTES ? "" : file.text();
}

/** @param {Blob} file */
export async function isBackup(file) {
  try {
    return restore(await textOf(file), []).length > 0;
  } catch {
    return false;
  }
}

/** @param {File} file */
async function restoreBackup(file) {
  const text = await textOf(file);
  try {
    const missing = restore(text, storedLists());
    missing.forEach(storeList);
    draw();
    announce(t("lists-restored", { n: missing.length }));
  } catch (error) {
    announce(t(causeOf(error).kind === "newer" ? "import-newer" : "lists-no-backup"));
  }
}
