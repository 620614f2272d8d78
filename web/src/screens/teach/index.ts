// The teacher's screens. They load together, with the lesson module.

import { adoptEarlierData } from "../../engine/earlier-versions.ts";
import { loadLesson } from "../../engine/lesson.ts";
import { tidyLists } from "../../engine/lists.ts";
import { loader } from "../../engine/loader.ts";
import { fetchAllResults } from "../../engine/rooms/hosted.ts";
import { goOffline } from "../../storage/offline.ts";
import { trouble } from "../../storage/trouble.ts";
import { freshForEachVisit } from "../../ui/each-visit.tsx";
import { HostAddress, HostedRoomScreen } from "../room/host.tsx";
import { ClassScreen } from "./classes/class.tsx";
import { Classes } from "./classes/classes.tsx";
import { ResultLink } from "./classes/paste.tsx";
import { Report } from "./classes/report.tsx";
import { ContestScreen } from "./contest/contest.tsx";
import { List } from "./editor/list.tsx";
import { Guide } from "./guide.tsx";
import { Lists } from "./lists/lists.tsx";
import { Paper } from "./paper.tsx";

const start = loader(async () => {
  await loadLesson();
  adoptEarlierData();
  tidyLists();
  goOffline();
  // Any visit keeps the rooms' results, so that they are here when the rooms expire.
  void fetchAllResults();
  // Work that could not be stored lasts only as long as the page, so the browser asks before leaving it.
  addEventListener("beforeunload", (event) => trouble.peek()?.canDismiss === false && event.preventDefault());
});

export async function open() {
  await start();
  const ofLists = { Lists, List, ContestScreen, Paper, Guide, HostedRoomScreen, HostAddress };
  return freshForEachVisit({ ...ofLists, Classes, ClassScreen, Report, ResultLink });
}
