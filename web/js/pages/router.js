// The pages that are not solo play, by address:
//
//   #lists            all of "my lists"    #l/TOKEN      a list that somebody sent
//   #lists/new        a new one            #run/ID       a run through a list
//   #list/ID          one, to edit         #r/TOKEN      a result that a pupil sent
//   #results          paste results        #results/ID   the report on one assignment
//   #past             finished games       #past/NAME    one, with its review
//   #contest/ID       a whole class        #practice/ID  a sitting of practice
//   #paper/ID/…       a worksheet          #elsewhere    a game played on another site
//   #guide/LANG       the teachers' guide

import { showExternalGame } from "../coach/external-game.js";
import { showPast } from "../coach/past.js";
import { showContest } from "../contest/screen.js";
import { byId, fill } from "../dom.js";
import { showEditor } from "../lists/editor.js";
import { showInvitation } from "../lists/invitation.js";
import { loadLesson } from "../lists/lesson.js";
import { showNewList } from "../lists/new-list.js";
import { showOverview } from "../lists/overview.js";
import { showPaper } from "../lists/paper.js";
import { adoptRoomLists } from "../lists/released.js";
import { openResultLink, showResults } from "../lists/results.js";
import { showRun } from "../lists/run.js";
import { t } from "../messages.js";
import { loadHistory } from "../player.js";
import { showPractice } from "../practice/screen.js";
import { loadAssets } from "./assets.js";
import { showGuide } from "./guide.js";
import { leaveScreen, tellScreen } from "./screens.js";

/** @type {Record<string, (detail: string) => void>} */
const LIST_PAGES = {
  lists: (detail) => (detail === "new" ? showNewList() : showOverview()),
  list: showEditor,
  l: showInvitation,
  run: showRun,
  contest: showContest,
  practice: showPractice,
  paper: showPaper,
  r: openResultLink,
  results: showResults,
};

/** @type {Record<string, (detail: string) => void>} */
const OTHER_PAGES = { past: showPast, elsewhere: showExternalGame, guide: showGuide };
/** @type {Record<string, import("../messages.js").PlainId>} */
const TITLES = { past: "past-title", elsewhere: "external-title", guide: "guide-title" };

addEventListener("storage", () => tellScreen("changed"));
addEventListener("pagehide", () => tellScreen("leave"));
document.addEventListener("visibilitychange", () => tellScreen(document.hidden ? "leave" : "changed"));

function address() {
  const [name, ...detail] = location.hash.slice(1).split("/");
  return { name, detail: detail.join("/"), isList: name in LIST_PAGES };
}

/** Loads what the page's address needs. */
export function ready() {
  return Promise.all([loadAssets(), address().isList ? loadLesson() : loadHistory()]);
}

export function show() {
  const { name, detail, isList } = address();
  leaveScreen();
  if (isList) adoptRoomLists();
  document.title = `Letrado · ${t(isList ? "lists-title" : TITLES[name])}`;
  (LIST_PAGES[name] ?? OTHER_PAGES[name])(detail);
}

/** Gives the screen back to solo play. */
export function leave() {
  leaveScreen();
  document.title = "Letrado";
  fill(byId("page"));
  byId("page").hidden = true;
  byId("game").hidden = false;
}
