// Why a row is left out.

import type { ListRow, RowProblem } from "../../../../generated/types.js";
import { t } from "../../../ui/messages.ts";

export function whyLeftOut(problem: RowProblem, { aside }: ListRow): string {
  switch (problem.kind) {
    case "no-word":
    case "not-a-letter":
    case "too-long":
      return t(`skip-${problem.kind}`, problem);
    case "aside":
      return aside === "header"
        ? t("left-out-header")
        : t(`skip-${aside as "title" | "inactive" | "remark" | "prose"}`);
    default:
      return t(`left-out-${problem.kind}`);
  }
}
