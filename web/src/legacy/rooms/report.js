// The host's report.

import { button, link } from "../controls.js";
import { download } from "../../ui/download.ts";
import { fill, h } from "../dom.js";
import { loadLesson } from "../../engine/lesson.ts";
import { createList } from "../lists/store.js";
import { t } from "../../ui/messages.ts";
import { buttons, notice, region, showPage } from "../pages/page.js";
import { reportTables } from "../pages/report.js";
import { holdTaps } from "../../ui/taps.ts";
import { call, messageOf, request } from "./api.js";
import { hosted } from "./memory.js";
import { titleOf } from "./pieces.js";

/** @import { Report, RoomView } from "../../../generated/types.js" */

/** The least time between fetches of the report, as a busy class changes the room many times a second. */
const PACE_MS = 1000;

/** @param {import("./api.js").Room} room */
export function report(room) {
  const { code, token } = room.seat;
  const name = () => room.view?.name || (hosted.all().get(code)?.title ?? code);
  const fail = (/** @type {unknown} */ error) => fill(notice, messageOf(error));
  const save = async () => {
    const csv = await request("GET", `rooms/${code}/report.csv?lang=${document.documentElement.lang}`, token);
    download(`${name()} (${code}).csv`, await csv.blob());
  };
  const [title, body] = [region(), region("form")];
  showPage(
    "desk",
    title.element,
    buttons(
      button(t("report-download"), () => save().catch(fail), "primary"),
      link(t("report-back"), `#${code}`),
    ),
    body.element,
  );
  const show = (/** @type {Report} */ data) =>
    body.update(data, () => [...reportTables(data), missedListButton(data, name(), room.view?.lang ?? "")]);

  let [stale, busy] = [false, false];
  const draw = async (/** @type {RoomView} */ view) => {
    title.update(view.name, () =>
      titleOf({ ...view, name: t("game-labelled", { label: t("report-title"), text: name() }) }, ""),
    );
    stale = true;
    if (busy) return;
    for (
      busy = true;
      stale && body.element.isConnected;
      await new Promise((resolve) => setTimeout(resolve, PACE_MS))
    ) {
      stale = false;
      await call("GET", `rooms/${code}/report`, token).then(show, fail);
    }
    busy = false;
  };
  return { draw };
}

/**
 * @param {Report} report
 * @param {string} name The room's name.
 * @param {string} lang
 */
function missedListButton({ words }, name, lang) {
  const missed = words
    .filter(({ missed }) => missed.length > 0)
    .sort((a, b) => b.missed.length - a.missed.length);
  const make = async () => {
    holdTaps();
    await loadLesson();
    const rows = missed.map(({ word, clue }) => ({ word, clue: clue ?? "" }));
    location.href = `./#list/${createList(t("report-missed-title", { name }), lang, rows).id}`;
  };
  const label = t("report-make-list", { n: missed.length });
  return (
    missed.length > 0 &&
    h(
      "p",
      {},
      button(label, () => make().catch(() => fill(notice, t("api-offline")))),
    )
  );
}
