// A field that shows a link, with buttons to share and copy it.

import { field } from "../controls.js";
import { fill, h } from "../dom.js";
import { shareButtons } from "../share.js";
import { buttons } from "./page.js";

/**
 * @param {string} label
 * @param {string} link
 * @param {string} message The text that is shared or copied.
 */
export function linkWithButtons(label, link, message) {
  const output = h("input", {
    type: "text",
    name: "link",
    readonly: true,
    value: link,
  });
  output.onfocus = () => output.select();
  const note = h("p", { "aria-live": "polite" });
  const [share, copy] = shareButtons(
    () => message,
    (text) => fill(note, text),
  );
  share.classList.add("primary");
  return [field(label, output), buttons(share, copy), note];
}
