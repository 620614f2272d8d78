// Keeps the results of open rooms up to date while a class or a report is on the screen.

import { useEffect, useState } from "preact/hooks";
import { findMissingWords } from "../../../engine/results.ts";
import { fetchAllResults } from "../../../engine/rooms/hosted.ts";
import { askServer } from "../../../engine/rooms/server.ts";
import { t } from "../../../ui/messages.ts";

const PAUSE_MS = 15_000;

/** Draws nothing, unless the server cannot be reached. */
export function FetchingResults() {
  const [hasFailed, setHasFailed] = useState(false);
  useEffect(() => {
    const fetchAll = () => document.hidden || fetchAllResults().then((isWhole) => setHasFailed(!isWhole));
    const timer = setInterval(fetchAll, PAUSE_MS);
    document.addEventListener("visibilitychange", fetchAll);
    findMissingWords();
    void askServer();
    void fetchAll();
    return () => {
      clearInterval(timer);
      document.removeEventListener("visibilitychange", fetchAll);
    };
  }, []);
  return hasFailed ? <p class="note">{t("results-not-fetched")}</p> : null;
}
