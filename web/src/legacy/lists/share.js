// A list's link, and its QR code.

import { button } from "../controls.js";
import { h, svg } from "../dom.js";
import { t } from "../../ui/messages.ts";
import { linkWithButtons } from "../pages/link-field.js";
import { showDialog } from "../dialog.tsx";
import { askForSite } from "../dialog.tsx";
import { linkedSite, needsSite } from "../../ui/links.ts";
import { linkTo, qrCode } from "../../engine/lesson.ts";
import { GAMES, assignmentFrom, choiceControls, problemOf } from "./choices.js";

/** @import { Assignment } from "../../../generated/types.js" */
/** @import { OpenList } from "./open-list.js" */

/** The white border that a scanner needs, in modules. */
const QUIET = 4;

/**
 * @param {OpenList} open
 * @returns {void}
 */
export function showShare(open) {
  const changeSite = () => askForSite(() => showShare(open));
  const site = linkedSite();
  if (!site) return changeSite();
  const activities = GAMES.concat("practice");
  const { assignment, problem } = assignmentFrom(open.list, activities);
  showDialog(
    t("share-title"),
    ...choiceControls(open, activities, showShare),
    problem,
    ...(assignment ? linkControls(assignment, site) : []),
    needsSite() &&
      h(
        "p",
        { class: "muted" },
        `${t("site-points-to", { site })} `,
        button(t("site-change"), changeSite, "small"),
      ),
  );
}

/**
 * @param {Assignment} assignment
 * @param {string} site
 */
function linkControls(assignment, site) {
  let link;
  try {
    link = linkTo(assignment, site);
  } catch (error) {
    return [problemOf(error)];
  }
  const modules = qrCode(link);
  return [
    ...linkWithButtons(t("lists-link"), link, link),
    modules ? qrPicture(modules) : h("p", { class: "problem" }, t("lists-long-link", { n: link.length })),
    h("p", { class: "muted" }, t("lists-link-note")),
  ];
}

/**
 * @param {Uint8Array} modules The QR code's squares, row by row. A tap on the picture makes it fill the
 *   screen, for a class to scan.
 */
function qrPicture(modules) {
  const side = Math.sqrt(modules.length);
  const square = (/** @type {number} */ at) =>
    `M${(at % side) + QUIET} ${Math.floor(at / side) + QUIET}h1v1h-1z`;
  const d = [...modules].map((isDark, at) => (isDark ? square(at) : "")).join("");
  const size = side + 2 * QUIET;
  const picture = svg("svg", { viewBox: `0 0 ${size} ${size}`, "aria-hidden": "true" }, svg("path", { d }));
  const frame = h(
    "button",
    {
      type: "button",
      class: "qr",
      "aria-label": t("lists-qr"),
      "aria-pressed": "false",
      title: t("lists-qr"),
    },
    picture,
  );
  frame.onclick = () =>
    frame.setAttribute("aria-pressed", String(frame.getAttribute("aria-pressed") === "false"));
  return frame;
}
