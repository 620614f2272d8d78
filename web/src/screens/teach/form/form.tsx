// The one form that sends a list to any place: the activity, the words, the class, and the button that starts.

import type { FunctionComponent } from "preact";
import { useEffect, useMemo } from "preact/hooks";
import type { Form, OwnList, Place } from "../../../../generated/types.js";
import { assign, formOf } from "../../../engine/lesson.ts";
import { changeList } from "../../../engine/lists.ts";
import { randomNumber } from "../../../engine/random.ts";
import { site } from "../../../engine/site.ts";
import { contests } from "../../../engine/stored-objects.ts";
import { t } from "../../../ui/messages.ts";
import { titleOf } from "../../../ui/names.ts";
import { useKept } from "../../../ui/navigation.ts";
import { Screen } from "../../../ui/screen.tsx";
import { isRunUnderWay } from "../../learn/start.tsx";
import { ActivityCards } from "./activities.tsx";
import type { Filling } from "./filling.ts";
import { HomeworkStart, LiveStart, NoRooms } from "./start-class.tsx";
import { HereStart, PaperStart, ProjectorStart, isContestUnderWay } from "./start-device.tsx";
import { Settings } from "./settings.tsx";
import { Words } from "./words.tsx";

const STARTS: Record<Place, FunctionComponent<Filling>> = {
  projector: ProjectorStart,
  live: LiveStart,
  homework: HomeworkStart,
  paper: PaperStart,
  here: HereStart,
};

export function FormScreen({ list, place }: { list: OwnList; place: Place }) {
  const stored = useMemo(() => storedForm(list, place), [list]);
  // Each visit draws other words, unless they must stay those of a game that is under way.
  const [seed, setSeed] = useKept("seed", () => (isUnderWay(list.id, place) ? stored.seed : randomNumber()));
  useEffect(() => setSeed(seed), []);
  const form = { ...stored, seed };
  const view = useMemo(() => assign(list, place, form), [list, seed]);
  const change = (changes: Partial<Form>) => {
    if (changes.seed !== undefined) setSeed(changes.seed);
    changeList(list.id, [{ form: [place, { ...form, ...changes }] }]);
  };
  const filling = { list, place, form, view, change };
  const Start = STARTS[place];
  return (
    <Screen title={t(`place-${place}`)} detail={titleOf(list)} parent={`list/${list.id}`} isWide>
      {place === "live" && !site.rooms ? (
        <NoRooms id={list.id} />
      ) : (
        <>
          <ActivityCards {...filling} />
          <div class="assignment-form">
            <Words {...filling} />
            <Settings {...filling} />
            <div class="form start">
              <Start {...filling} />
            </div>
          </div>
        </>
      )}
    </Screen>
  );
}

/** Until its form has been filled in, the projector has the teams and the clock of the list's last contest. */
function storedForm(list: OwnList, place: Place): Form {
  const form = formOf(list, place);
  if (place !== "projector" || list.forms?.projector) return form;
  return { ...form, contest: contests.read(list.id, (contest) => contest.view().contest) ?? form.contest };
}

function isUnderWay(id: string, place: Place) {
  return (place === "projector" && isContestUnderWay(id)) || (place === "here" && isRunUnderWay(id));
}
