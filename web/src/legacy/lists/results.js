// The results that pupils sent as links, and the report on them.

import { button, field } from "../controls.js";
import { download } from "../../ui/download.ts";
import { fill, h } from "../dom.js";
import { t } from "../../ui/messages.ts";
import { buttons, card } from "../pages/page.js";
import { reportTables } from "../pages/report.js";
import { showQuestion } from "../dialog.tsx";
import { Draft } from "../../storage/drafts.ts";
import { SlotFamily } from "../../storage/stores.ts";
import { collectResults, openResults, reportCsv, reportOn } from "../../engine/lesson.ts";
import { announce, backLink, goInstead, listenOnScreen, showDeadEnd, showScreen } from "../pages/screens.js";
import { titleOfList } from "./title.js";

/** @import { ReportHeadings } from "../../../generated/types.js" */

const slots = new SlotFamily("results", (text) => {
  reportOn(text);
  return text;
});
const pasted = new Draft("pasted-results");
/** The outcome of reading the latest result links, which the next results screen shows. */
let news = "";

/** @param {string} text */
function collect(text) {
  const [collected, touched] = collectResults(text, slots.all());
  for (const [id, results] of touched) slots.of(id).write(results);
  const { added, known, errors, senders, ids, unread } = collected;
  const sentences = [
    added + known + errors.length === 0 ? t("results-no-links") : t("results-added", { n: added }),
    unread > 0 && t("results-unread", { n: unread, most: added + known + errors.length }),
    known > 0 && t("results-known", { n: known }),
    errors.length > 0 && t("results-unreadable", { n: errors.length }),
    ...senders.slice(0, 5).map((text) => t("results-sender", { text })),
    ids.length > 1 && t("results-several"),
  ];
  news = sentences.filter(Boolean).join(" ");
  return collected;
}

/** @param {string} token */
export function openResultLink(token) {
  const { ids, errors } = collect(`#r/${token}`);
  if (ids.length) return goInstead(`#results/${ids[0]}`);
  news = "";
  showDeadEnd(t(`sent-${errors[0].kind}`, errors[0]));
}

/** @param {string} id The id of an assignment, or empty to list all assignments. */
export function showResults(id) {
  const body = h("div", { class: "form" });
  const draw = () => fill(body, ...(id ? report(id) : index()));
  draw();
  const back = id ? backLink(t("results-title"), "#results") : backLink();
  showScreen("desk", back, body, pasteForm(id), h("p", { class: "muted" }, t("results-on-trust")));
  listenOnScreen({ changed: draw });
  if (news) announce(news);
  news = "";
}

function index() {
  const entry = (/** @type {string} */ text) => {
    const results = openResults(text);
    const count = h("span", { class: "muted" }, t("results-count", { n: results.runs.length }));
    return h("li", {}, h("a", { href: `#results/${results.id}` }, h("b", {}, titleOfList(results)), count));
  };
  return [h("h2", {}, t("results-title")), h("ul", { class: "plain lists" }, ...slots.all().map(entry))];
}

/** @param {string} id */
function report(id) {
  const text = slots.of(id).read();
  if (!text) return [h("h2", {}, t("results-not-here"))];
  const title = titleOfList(openResults(text));
  const save = () =>
    download(`${title}.csv`, new Blob([reportCsv(text, headings()).slice()], { type: "text/csv" }));
  const forget = () => {
    slots.of(id).remove();
    goInstead("#results");
  };
  const askToForget = () => showQuestion("forget", t("results-delete"), forget);
  return [
    h("h2", {}, t("game-labelled", { label: t("report-title"), text: title })),
    buttons(button(t("report-download"), save, "primary"), button(t("results-delete"), askToForget)),
    ...reportTables(reportOn(text)),
  ];
}

/** @param {string} id */
function pasteForm(id) {
  const text = pasted.follow(h("textarea", { rows: 4, spellcheck: "false" }));
  const add = () => {
    const { ids, unread } = collect(text.value);
    if (ids.length && !unread) pasted.clear();
    const next = ids.length === 1 ? ids[0] : ids.length ? "" : id;
    if (next === id) showResults(id);
    else location.hash = next ? `results/${next}` : "results";
  };
  return card(
    t("results-add"),
    field(t("results-paste"), text),
    buttons(button(t("results-read"), add, "primary")),
  );
}

/** @returns {ReportHeadings} */
function headings() {
  return {
    columns: [t("report-pupil"), t("report-points"), t("report-won"), t("report-played")],
    missed: t("report-missed"),
    separator: t("report-separator"),
  };
}
