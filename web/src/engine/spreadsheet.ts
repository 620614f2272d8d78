// Spreadsheets in Excel's own format. Unlike CSV, it does not depend on the reader's locale, and a text in
// it is never taken for a formula or a number.

import writeExcelFile, { type Cell } from "write-excel-file/universal";

export type { Cell };

export interface Sheet {
  name: string;
  headings: string[];
  /** The width of each column, in characters. The last one serves all further columns. */
  widths: number[];
  rows: Cell[][];
}

export function spreadsheetOf(sheets: Sheet[]): Promise<Blob> {
  const written = sheets.map(({ name, headings, widths, rows }) => ({
    sheet: name,
    data: [headings.map((value): Cell => ({ value, fontWeight: "bold", wrap: true })), ...rows],
    columns: headings.map((_, index) => ({ width: widths[index] ?? widths.at(-1) })),
    stickyRowsCount: 1,
  }));
  return writeExcelFile(written).toBlob();
}
