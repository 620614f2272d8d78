// How many of a list's words are new, being learned and known, and when the next review is due.

import type { Assignment } from "../../../generated/types.js";
import { assignmentId } from "../../engine/lesson.ts";
import { countsOf } from "../../engine/progress.ts";
import { Figure, Figures } from "../../ui/figures.tsx";
import { useAnswer } from "../../ui/hooks.ts";
import { t } from "../../ui/messages.ts";

export function PracticeCounts({ assignment }: { assignment: Assignment }) {
  const counts = useAnswer(assignmentId(assignment), () => countsOf(assignment))?.value;
  const { due = 0, wait } = counts ?? {};
  return (
    <div class="card counts">
      <Figures>
        {(["new", "learning", "known"] as const).map((kind) => (
          <Figure value={counts?.[kind]} label={t(`practice-${kind}`, { n: counts?.[kind] ?? 0 })} />
        ))}
      </Figures>
      {(due > 0 || wait) && (
        <p class="centred">{due > 0 ? t("practice-due", { n: due }) : t("practice-wait", { n: wait })}</p>
      )}
    </div>
  );
}
