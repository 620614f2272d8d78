// What the teacher's buttons and keys do to a contest.

import { useRef, useState } from "preact/hooks";
import type { Command, ContestView } from "../../../../generated/types.js";
import type { Key } from "../../../board/keys.ts";
import { notify, refuse } from "../../../board/refusals.ts";
import type { Contest } from "../../../engine/lesson.ts";
import { contests } from "../../../engine/stored-objects.ts";
import { openOwnDialog } from "../../../ui/navigation.ts";
import { dismiss } from "../../../ui/notices.ts";
import type { Actions } from "./toolbar.tsx";

export function useControls(id: string, view: ContestView) {
  const [isClockRunning, setIsClockRunning] = useState(false);
  /** How many commands this tab knows of. Keys can come faster than the screen is drawn. */
  const known = useRef(view.done);
  known.current = view.done;

  /** Changes the contest. If another tab has moved it on, the change is dropped and this tab only catches up. */
  const act = <Answer>(change: (contest: Contest) => Answer, startsClock = true) => {
    dismiss();
    return contests.change(id, (contest) => {
      if (contest.view().done !== known.current) return undefined;
      const answer = change(contest);
      const { done } = contest.view();
      if (done !== known.current) setIsClockRunning(startsClock);
      known.current = done;
      return answer;
    });
  };
  const command = (given: Command) => {
    const refusal = act((contest) => contest.command(given), given !== "timeUp");
    if (refusal) refuse(refusal);
  };
  const press = ({ name, value = "" }: Key) => {
    const notice = act((contest) => contest.press(name, value));
    if (notice) notify(notice);
  };
  const answer = (text: string) => act((contest) => contest.answer(text));
  const actions: Actions = {
    risk: () => {
      setIsClockRunning(false);
      openOwnDialog("risk");
    },
    undo: () => act((contest) => contest.undo(), false),
    reveal: () => command("reveal"),
    next: () => command("next"),
    finish: () => command("finish"),
    clock: () => setIsClockRunning(!isClockRunning),
  };
  return { actions, command, press, answer, isClockRunning };
}
