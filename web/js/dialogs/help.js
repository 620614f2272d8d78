// How to play.

import { h } from "../dom.js";
import { fileUrl } from "../transport/network.js";
import { t } from "../messages.js";
import { showDialog } from "./dialog.js";

const TOPICS = /** @type {const} */ (["boards", "hangman", "hint", "daily"]);

/**
 * @param {import("../../generated/types.js").Mark} mark
 * @param {number} place
 */
function sample(mark, place) {
  const letters = [...t(`help-${mark}-word`)];
  const tiles = letters.map((letter, i) =>
    h("div", { class: i === place ? `tile is-${mark}` : "tile" }, letter),
  );
  return h(
    "div",
    {},
    h("div", { class: "row judged sample", role: "img", "aria-label": letters.join("") }, ...tiles),
    h("p", {}, t(`help-${mark}`, { letter: letters[place] })),
  );
}

export async function showHelp() {
  showDialog(
    t("help-title"),
    h("p", {}, t("help-goal")),
    sample("correct", 0),
    sample("present", 2),
    sample("absent", 3),
    h("p", {}, t("help-accents")),
    h("p", {}, t("help-cursor")),
    ...TOPICS.flatMap((topic) => [h("h3", {}, t(`help-${topic}-title`)), h("p", {}, t(`help-${topic}`))]),
    h(
      "p",
      { class: "muted" },
      `${t("help-privacy")} `,
      h("a", { href: await fileUrl("notices.txt"), target: "_blank" }, t("help-notices")),
    ),
  );
}
