// Downloading a spreadsheet. The library that writes one loads when it is first needed.

import type { Sheet } from "../../engine/spreadsheet.ts";
import { download } from "../../ui/download.ts";
import { t } from "../../ui/messages.ts";
import { flash } from "../../ui/notices.ts";

export async function saveSpreadsheet(name: string, sheets: Sheet[]) {
  const writer = await import("../../engine/spreadsheet.ts").catch(() => undefined);
  if (writer) download(`${name}.xlsx`, await writer.spreadsheetOf(sheets));
  else flash(t("screen-cannot-load"));
}
