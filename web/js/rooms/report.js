// The host's report.

import { button, download, link } from "../controls.js";
import { fill, h } from "../dom.js";
import { t } from "../messages.js";
import { call, messageOf, request } from "./api.js";
import { notice, region, showPage } from "./frame.js";
import { table } from "./pieces.js";

/** @import { Report } from "../types.js" */

/** @param {Report} report */
function tables({ words, pupils }) {
  const share = (/** @type {Report["words"][0]} */ { missed, played }) => missed.length / played;
  const hardest = words.filter(({ played }) => played > 0).sort((a, b) => share(b) - share(a));
  if (!hardest.length) return [h("p", {}, t("report.empty"))];
  /** @type {(n: number, total: number) => string} */
  const outOf = (n, total) => t("report.out-of", { n, total });
  const both = [
    table(
      t("report.by-word"),
      [t("create.word"), t("report.missed"), t("report.who")],
      hardest.map(({ word, played, missed }) => [word, outOf(missed.length, played), missed.join(", ")]),
    ),
    table(
      t("report.by-pupil"),
      [t("report.pupil"), t("report.points"), t("report.won"), t("report.to-review")],
      pupils.map(({ name, points, won, played, rounds }) => {
        const missed = words.filter((_, round) => rounds[round] === 0).map(({ word }) => word);
        return [name, points, outOf(won, played), missed.join(", ")];
      }),
    ),
  ];
  both.forEach((element) => element.classList.add("card", "whole"));
  return both;
}

/**
 * @param {import("./api.js").Room} room
 * @returns {(view: import("../types.js").RoomView) => void}
 */
export function report({ seat: { code, token } }) {
  const fail = (/** @type {unknown} */ error) => fill(notice, messageOf(error));
  const save = async () => {
    const csv = await request("GET", `rooms/${code}/report.csv?lang=${document.documentElement.lang}`, token);
    download(`letrado-${code}.csv`, await csv.blob());
  };
  const body = region("form");
  const buttons = [
    button(t("report.download"), () => save().catch(fail), "primary"),
    link(t("report.back"), `#${code}`),
  ];
  showPage("desk", h("h2", {}, t("report.title")), h("div", { class: "buttons" }, ...buttons), body.element);

  // A busy class changes the room many times a second; the report follows at its own pace.
  let [stale, busy] = [false, false];
  return async () => {
    stale = true;
    if (busy) return;
    for (busy = true; stale; await new Promise((resolve) => setTimeout(resolve, 1000))) {
      stale = false;
      await call("GET", `rooms/${code}/report`, token).then(
        (data) => body.update(data, () => tables(data)),
        fail,
      );
    }
    busy = false;
  };
}
