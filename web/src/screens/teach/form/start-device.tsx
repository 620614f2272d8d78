// The buttons of the places that need only this device: the projector, paper and here.

import { Printer } from "lucide-preact";
import { Contest } from "../../../engine/lesson.ts";
import { randomNumber, randomSeed } from "../../../engine/random.ts";
import { contests } from "../../../engine/stored-objects.ts";
import { Button } from "../../../ui/button.tsx";
import { setFullScreen } from "../../../ui/full-screen.ts";
import { t } from "../../../ui/messages.ts";
import { go } from "../../../ui/navigation.ts";
import { PracticeCounts } from "../../learn/counts.tsx";
import { StartButtons, StartOverButton } from "../../learn/start.tsx";
import type { Filling } from "./filling.ts";

/** Says why nothing can be started. */
export function NoWords({ form, view }: Filling) {
  const why = form.choices.earlyReaders ? "form-no-pictures" : "unplayable-no-words";
  return <p class="problem">{t(view.usable.length > 0 ? "form-tick-some" : why)}</p>;
}

export function HereStart(filling: Filling) {
  const { list, view, change } = filling;
  if (!view.assignment) return <NoWords {...filling} />;
  return (
    <>
      {view.assignment.choices.activity === "practice" && <PracticeCounts assignment={view.assignment} />}
      <StartButtons id={list.id} assignment={view.assignment} isHomework={false} onStart={() => change({})} />
    </>
  );
}

export function PaperStart(filling: Filling) {
  const { list, form, view, change } = filling;
  if (!view.assignment) return <NoWords {...filling} />;
  const show = () => {
    change({});
    go(`paper/${list.id}/${form.sheet}/easy/${randomNumber()}`);
  };
  return (
    <Button look="primary" icon={Printer} onClick={show}>
      {t("paper-show")}
    </Button>
  );
}

/** Whether the list has a contest with anything played and anything left to play. */
export function isContestUnderWay(id: string): boolean {
  const view = contests.read(id, (contest) => contest.view());
  return Boolean(view && view.done > 0 && (view.status !== null || view.wasEndedEarly));
}

export function ProjectorStart(filling: Filling) {
  const { list, form, view, change } = filling;
  const { assignment } = view;
  if (!assignment) return <NoWords {...filling} />;
  const enter = () => {
    change({});
    setFullScreen(true);
    go(`contest/${list.id}`);
  };
  const start = () => {
    contests.put(list.id, Contest.start(assignment, form.contest, randomSeed()));
    enter();
  };
  const resume = (contest: Contest) => ({
    how: contest.resume(assignment, form.contest),
    ...contest.view(),
  });
  const earlier = contests.read(list.id, (contest) => contest.view().done > 0 && resume(contest));
  if (!earlier || earlier.how === "over")
    return (
      <>
        <Button look="primary" onClick={start}>
          {t("run-start")}
        </Button>
        {earlier && <Button onClick={() => go(`contest/${list.id}`)}>{t("class-last-scores")}</Button>}
      </>
    );
  const goOn = () => {
    contests.change(list.id, resume);
    enter();
  };
  return (
    <>
      {earlier.how !== "same" && <p class="note">{t(`class-${earlier.how}`)}</p>}
      <Button look={earlier.how === "unrevised" ? undefined : "primary"} onClick={goOn}>
        {t("run-go-on", earlier)}
      </Button>
      <StartOverButton start={start} isMain={earlier.how === "unrevised"} />
    </>
  );
}
