// The buttons that start an assignment on this device, or go on with one that was begun.

import type { Assignment } from "../../../generated/types.js";
import { Practice, Run, assignmentId } from "../../engine/lesson.ts";
import { beginSitting } from "../../engine/progress.ts";
import { randomSeed } from "../../engine/random.ts";
import { runs, sittings } from "../../engine/stored-objects.ts";
import { saveGame } from "../../storage/games.ts";
import { Button } from "../../ui/button.tsx";
import { Question } from "../../ui/dialog.tsx";
import { t } from "../../ui/messages.ts";
import { go, openOwnDialog, ownDialog } from "../../ui/navigation.ts";

interface StartProps {
  /** The id that the run or the sitting is stored under. */
  id: string;
  assignment: Assignment;
  isHomework: boolean;
  onStart?: () => unknown;
}

/** What was begun earlier and would be lost by a new start. */
interface Begun {
  label: string;
  name: string;
  hasChanged?: boolean;
}

export function StartButtons({ id, assignment, isHomework, onStart }: StartProps) {
  const isPractice = assignment.choices.activity === "practice";
  const enter = () => go(`${isPractice ? "practice" : "run"}/${id}`);
  const start = async () => {
    onStart?.();
    if (!isPractice) startRun(id, assignment, isHomework);
    else if (isHomework) sittings.put(id, Practice.homework(assignment, randomSeed()));
    else await beginSitting(id, assignment);
    enter();
  };
  // Only homework needs resuming: any other new sitting goes on from the log, and so loses nothing.
  const begun = isPractice ? isHomework && begunSitting(id) : begunRun(id, assignment);
  if (!begun)
    return (
      <Button look="primary" onClick={start}>
        {t("run-start")}
      </Button>
    );
  return (
    <>
      {begun.hasChanged && <p class="note">{t("run-changed")}</p>}
      <Button look={begun.hasChanged ? undefined : "primary"} onClick={enter}>
        {begun.name ? `${begun.label} · ${begun.name}` : begun.label}
      </Button>
      <StartOverButton start={start} isMain={begun.hasChanged} isForAnother={Boolean(begun.name)} />
    </>
  );
}

interface StartOverProps {
  start: () => unknown;
  isMain?: boolean;
  /** Whether what was begun has been signed, so that a new start is likely to be another pupil's. */
  isForAnother?: boolean;
}

export function StartOverButton({ start, isMain, isForAnother }: StartOverProps) {
  return (
    <>
      <Button look={isMain ? "primary" : undefined} onClick={() => openOwnDialog("start-over")}>
        {t(isForAnother ? "run-someone-else" : "run-start-over")}
      </Button>
      {ownDialog().which === "start-over" && (
        <Question
          title={t("restart-title")}
          note={t("restart-note")}
          cancel={t("restart-cancel")}
          confirm={t("run-start-over")}
          onConfirm={start}
        />
      )}
    </>
  );
}

function startRun(id: string, assignment: Assignment, isHomework: boolean) {
  saveGame(`run-${id}`, null);
  runs.put(id, Run.start(assignment, randomSeed(), isHomework));
}

/** Whether a run has been begun and has something left to play or to send. */
export function isRunUnderWay(id: string): boolean {
  const view = runs.read(id, (run) => run.view());
  return Boolean(view?.isBegun && (!view.isOver || view.hasResult));
}

function begunRun(id: string, assignment: Assignment): Begun | undefined {
  if (!isRunUnderWay(id)) return undefined;
  return runs.read(id, (run) => {
    const view = run.view();
    const label = view.isOver ? t("run-see-result") : t("run-go-on", view);
    return {
      label,
      name: view.name,
      hasChanged: assignmentId(run.assignment()) !== assignmentId(assignment),
    };
  });
}

function begunSitting(id: string): Begun | undefined {
  const view = sittings.read(id, (practice) => practice.view(false));
  if (!view?.isBegun) return undefined;
  return { label: view.hasResult ? t("run-see-result") : t("practice-go-on", view), name: view.name };
}
