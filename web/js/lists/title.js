// What to call a list.

import { t } from "../messages.js";

/** @param {{ title: string }} list */
export function titleOfList({ title }) {
  return title.trim() || t("lists-untitled");
}
