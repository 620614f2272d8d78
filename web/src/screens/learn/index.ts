// The screens on which one person learns a theme, or plays or practises a list. They load together, with the lesson module.

import { loadLesson } from "../../engine/lesson.ts";
import { loadEngine } from "../../engine/module.ts";
import { goOffline } from "../../storage/offline.ts";
import { freshForEachVisit } from "../../ui/each-visit.tsx";
import { Invitation } from "./invitation.tsx";
import { Learn } from "./learn.tsx";
import { PracticeScreen } from "./practice.tsx";
import { RunScreen } from "./run.tsx";

export async function open() {
  await Promise.all([loadLesson(), loadEngine()]);
  goOffline();
  return freshForEachVisit({ Invitation, Learn, PracticeScreen, RunScreen });
}
