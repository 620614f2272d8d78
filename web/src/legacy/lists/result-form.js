// A pupil's name, and the link that takes their result to the teacher.

import { field } from "../controls.js";
import { fill, h } from "../dom.js";
import { t } from "../../ui/messages.ts";
import { card } from "../pages/page.js";
import { withAnySite } from "../share.js";
import { linkWithButtons } from "../pages/link-field.js";
import { titleOfList } from "./title.js";

/** @typedef {{ sign(name: string): void, resultLink(site: string): string | undefined }} Homework */

/**
 * @param {{ use<R>(id: string, use: (homework: Homework) => R): R | undefined }} store
 * @param {string} id
 * @param {{ title: string, name: string, firstScore?: [number, number] | null }} view
 */
export function resultForm(store, id, view) {
  const name = h("input", {
    type: "text",
    maxlength: 40,
    autocomplete: "off",
    required: true,
    value: view.name,
  });
  const make = h("button", { class: "button primary" }, t("run-make-result"));
  const made = h("div", { class: "form" });
  const showLink = (/** @type {string} */ site) => {
    const address = store.use(id, (homework) => homework.resultLink(site));
    if (!address) return name.focus();
    make.hidden = true;
    const message = `${t("run-message", { name: name.value.trim(), title: titleOfList(view) })}\n${address}`;
    fill(made, ...linkWithButtons(t("run-result-link"), address, message));
  };
  const sign = () => {
    store.use(id, (homework) => homework.sign(name.value));
    make.hidden = false;
    fill(made);
  };
  const submit = (/** @type {Event} */ event) => {
    event.preventDefault();
    withAnySite(showLink);
  };
  name.oninput = sign;
  if (view.name) withAnySite(showLink);
  return card(
    t("run-send"),
    view.firstScore && h("p", {}, t("run-first-score", { n: view.firstScore[0], total: view.firstScore[1] })),
    h("form", { class: "form", onsubmit: submit }, field(t("run-name"), name), make, made),
  );
}
