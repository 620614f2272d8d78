// What a list can be used for.

import { showContestDialog } from "../contest/start.js";
import { button } from "../controls.js";
import { config, markInUse } from "../../engine/files.ts";
import { t } from "../../ui/messages.ts";
import { showPracticeDialog } from "../practice/start.js";
import { showDialog } from "../dialog.tsx";
import { GAMES, assignmentFrom, choiceControls } from "./choices.js";
import { startControls } from "./runs.js";
import { showShare } from "./share.js";

/** @import { OpenList } from "./open-list.js" */
/** @import { PlainId } from "../../ui/messages.ts" */

/** @param {OpenList} open */
export function usesOf(open) {
  /** @type {(label: PlainId, show: (open: OpenList) => unknown) => HTMLElement} */
  const use = (label, show) => {
    const save = () => {
      open.change();
      show(open);
    };
    return button(t(label), save, "primary");
  };
  return [
    use("lists-play", showPlay),
    use("practice-title", showPracticeDialog),
    use("class-title", showContestDialog),
    use("paper-title", ({ list }) => (location.hash = `paper/${list.id}`)),
    use("share-title", showShare),
  ];
}

/**
 * Has the language's emoji cached for offline use. The service worker caches the language's blocked words
 * along with them.
 * @param {string} lang
 */
export async function keepWordsOf(lang) {
  const path = `words/${lang}/emoji.tsv`;
  if ((await config).words.includes(path)) markInUse(path);
}

/** @param {OpenList} open */
function showPlay(open) {
  const { assignment, problem } = assignmentFrom(open.list, GAMES);
  showDialog(
    t("lists-play"),
    ...choiceControls(open, GAMES, showPlay),
    problem,
    ...(assignment ? startControls(open.list.id, assignment, false) : []),
  );
}
