// What to call a list.

import { t } from "../../ui/messages.ts";

/** @param {{ title: string }} list */
export function titleOfList({ title }) {
  return title.trim() || t("lists-untitled");
}
