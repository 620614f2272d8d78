// Making a challenge link.

import { choices, field, option, select } from "../controls.js";
import { fill, h } from "../dom.js";
import { causeOf } from "../cause.js";
import { t } from "../messages.js";
import { wordLanguage } from "../player.js";
import { shareButtons } from "../share.js";
import { askForSite, linkedSite } from "../site-address.js";
import { isSingleFile, siteUrl } from "../transport/network.js";
import { packChallenge } from "../wasm/engine.js";
import { showDialog } from "./dialog.js";

/** @import { SetupError } from "../../generated/types.js" */

export function showChallenge() {
  if (isSingleFile && !linkedSite()) return askForSite(showChallenge);
  const plain = { type: "text", autocomplete: "off" };
  const word = h("input", { ...plain, name: "word", maxlength: 60, autocapitalize: "off" });
  const clue = h("input", { ...plain, name: "clue", maxlength: 140 });
  const note = h("p", { "aria-live": "polite" });
  const made = h("div", { class: "form" });
  /** @type {import("../../generated/types.js").Mode} */
  let mode = "hangman";

  const create = (/** @type {Event} */ event) => {
    event.preventDefault();
    try {
      const token = packChallenge(mode, wordLanguage(), word.value, clue.value);
      const address = `${linkedSite() || siteUrl("")}#c/${token}`;
      const output = h("input", { ...plain, readonly: true, value: address });
      const buttons = shareButtons(
        () => address,
        (message) => fill(note, message),
      );
      fill(made, field(t("challenge-link"), output), h("div", { class: "buttons" }, ...buttons));
      output.focus();
      output.select();
      made.scrollIntoView({ block: "nearest" });
    } catch (error) {
      /** @type {SetupError} */
      const cause = causeOf(error);
      fill(note, h("span", { class: "problem" }, t(`setup-${cause.kind}`, cause)));
      word.focus();
    }
  };
  const clear = () => [note, made].forEach((element) => fill(element));
  /** @type {import("../../generated/types.js").Mode[]} */
  const modes = ["hangman", "termo"];

  showDialog(
    t("challenge-title"),
    h(
      "form",
      { class: "form", onsubmit: create, oninput: clear },
      h("p", { class: "muted" }, t("challenge-note")),
      field(t("challenge-word"), word),
      field(t("challenge-clue"), clue),
      option(
        t("stats-mode"),
        select(
          "mode",
          mode,
          choices(modes, (name) => `mode-${name}`),
          (other) => (mode = other),
        ),
      ),
      h("button", { class: "button primary" }, t("challenge-create")),
    ),
    note,
    made,
  );
}
