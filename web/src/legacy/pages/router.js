// The screens of lists, by the first part of their address. routes.ts says what each address is.

import { h as element } from "preact";
import { loadEngine } from "../../engine/module.ts";
import { onOtherTab } from "../../storage/local.ts";
import { goOffline } from "../../storage/offline.ts";
import { interfaceLanguage, t } from "../../ui/messages.ts";
import { visit } from "../../ui/navigation.ts";
import { showContest } from "../contest/screen.js";
import { button } from "../controls.js";
import { closeDialog } from "../dialog.tsx";
import { fill, h } from "../dom.js";
import { Host, page } from "../host.tsx";
import { showEditor } from "../lists/editor.js";
import { showInvitation } from "../lists/invitation.js";
import { loadLesson } from "../../engine/lesson.ts";
import { showNewList } from "../lists/new-list.js";
import { showOverview } from "../lists/overview.js";
import { showPaper } from "../lists/paper.js";
import { adoptRoomLists } from "../lists/released.js";
import { openResultLink, showResults } from "../lists/results.js";
import { showRun } from "../lists/run.js";
import { showPractice } from "../practice/screen.js";
import * as stage from "../stage.tsx";
import { showGuide } from "./guide.js";
import { showPage } from "./page.js";
import { leaveScreen, tellScreen } from "./screens.js";

/** @type {Record<string, (detail: string) => void>} */
const PAGES = {
  lists: (detail) => (detail === "new" ? showNewList() : showOverview()),
  list: showEditor,
  l: showInvitation,
  run: showRun,
  contest: showContest,
  practice: showPractice,
  paper: showPaper,
  r: openResultLink,
  results: showResults,
  guide: showGuide,
};

onOtherTab(() => tellScreen("changed"));
addEventListener("pagehide", () => tellScreen("leave"));
document.addEventListener("visibilitychange", () => document.hidden && tellScreen("leave"));

function draw() {
  const [name, ...detail] = location.hash.slice(1).split("/");
  adoptRoomLists();
  document.title = `Letrado · ${t(name === "guide" ? "guide-title" : "lists-title")}`;
  PAGES[name]?.(detail.join("/"));
  goOffline();
}

function drawFailure() {
  const retry = button(t("game-retry"), () => location.reload(), "primary");
  showPage("narrow", h("p", { role: "status" }, t("game-cannot-load")), retry);
}

function show() {
  let isWanted = true;
  Promise.all([loadLesson(), loadEngine()]).then(
    () => isWanted && draw(),
    () => isWanted && drawFailure(),
  );
  return () => {
    isWanted = false;
    leaveScreen();
    closeDialog();
    stage.close();
    fill(page);
    document.title = "Letrado";
  };
}

export function ListPages() {
  return element(Host, { show, reasons: [visit.value, interfaceLanguage.value] });
}
