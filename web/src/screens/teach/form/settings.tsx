// The rest of the form: the class, and whatever the place and the activity let the teacher choose.

import type { Choices as Play, ContestChoices } from "../../../../generated/types.js";
import { findClass, myClasses } from "../../../engine/classes.ts";
import { LIVES } from "../../../storage/settings.ts";
import { type Choices, Option, Select, Switch } from "../../../ui/controls.tsx";
import { t } from "../../../ui/messages.ts";
import { closeDialog, openOwnDialog, ownDialog } from "../../../ui/navigation.ts";
import { ClassDialog } from "../classes/class-dialog.tsx";
import type { Filling } from "./filling.ts";

const TEAMS = [1, 2, 3, 4, 5, 6];
const TURN_SECONDS = [0, 10, 20, 30, 60];
const ROUND_SECONDS = [0, 10, 20, 30, 60, 90, 120, 180, 300, 600];
/** The value of the menu's last item, which no class has as its id. */
const NEW_CLASS = "+";

export function Settings(filling: Filling) {
  const { place, form, change } = filling;
  const { activity, lives, picture, clues, shuffled, earlyReaders } = form.choices;
  const choose = (changes: Partial<Play>) => change({ choices: { ...form.choices, ...changes } });
  const isPaper = place === "paper";
  const asks = activity !== "cards";
  const canHideClues = isPaper || earlyReaders || ["hangman", "termo", "practice"].includes(activity);
  return (
    <section class="card form-settings">
      <EarlyReaders {...filling} />
      {(place === "live" || place === "homework") && asks && <ClassMenu {...filling} />}
      {place === "projector" && asks && <ContestSettings {...filling} />}
      {place === "live" && (
        <Toggle
          name="own-pace"
          label={t("form-own-pace")}
          isOn={form.ownPace}
          onChange={(ownPace) => change({ ownPace })}
        />
      )}
      {place === "live" && asks && (
        <Menu
          name="seconds"
          label={t("create-seconds")}
          value={form.seconds ?? 0}
          choices={timesOf(ROUND_SECONDS)}
          onChange={(seconds) => change({ seconds: seconds || null })}
        />
      )}
      {activity === "hangman" && !isPaper && (
        <>
          <Menu
            name="lives"
            label={t("create-lives")}
            value={lives}
            choices={LIVES.map((n) => [n, `${n}`])}
            onChange={(lives) => choose({ lives })}
          />
          <Menu
            name="picture"
            label={t("create-picture")}
            value={picture}
            choices={(["balloons", "gallows"] as const).map((name) => [name, t(`picture-${name}`)])}
            onChange={(picture) => choose({ picture })}
          />
        </>
      )}
      {canHideClues && (
        <Toggle
          name="clues"
          label={t(earlyReaders ? "form-written-clues" : "create-clues")}
          isOn={clues}
          onChange={(clues) => choose({ clues })}
        />
      )}
      {!isPaper && !earlyReaders && (
        <Toggle
          name="shuffled"
          label={t("lists-shuffle")}
          isOn={shuffled}
          onChange={(shuffled) => choose({ shuffled })}
        />
      )}
    </section>
  );
}

function EarlyReaders({ form, view, change }: Filling) {
  // Their words are sorted from the easiest, so the first ones are those to take.
  const turn = (earlyReaders: boolean) =>
    change({
      choices: { ...form.choices, earlyReaders },
      pick: form.pick === "ticked" ? "ticked" : earlyReaders ? "first" : "random",
    });
  const [n, total] = view.pictured;
  return (
    <Option label={t("class-early")} note={`${t("class-early-note")} ${t("form-pictured", { n, total })}`}>
      <Switch name="early" isOn={Boolean(form.choices.earlyReaders)} onChange={turn} />
    </Option>
  );
}

/** The class that the results go to. Until she has chosen one, a teacher with a single class gets that. */
export function classOf({ form }: Filling): string | null {
  const classes = myClasses();
  const isUnchosen = form.class === null && classes.length === 1;
  return isUnchosen ? classes[0].id : (findClass(form.class)?.id ?? null);
}

function ClassMenu(filling: Filling) {
  const { change } = filling;
  const choices: Choices<string> = [
    ["", t("classes-none")],
    ...myClasses().map(({ id, name }) => [id, name] as const),
    [NEW_CLASS, `${t("classes-new")}…`],
  ];
  const created = (id: string) => {
    closeDialog();
    change({ class: id });
  };
  return (
    <>
      <Menu
        name="class"
        label={t("form-class")}
        value={classOf(filling) ?? ""}
        choices={choices}
        onChange={(id) => (id === NEW_CLASS ? openOwnDialog("new-class") : change({ class: id }))}
      />
      {ownDialog().which === "new-class" && <ClassDialog onSaved={created} />}
    </>
  );
}

function ContestSettings({ form: { contest }, change }: Filling) {
  const choose = (changes: Partial<ContestChoices>) => change({ contest: { ...contest, ...changes } });
  return (
    <>
      <Menu
        name="teams"
        label={t("class-teams")}
        value={contest.teams}
        choices={TEAMS.map((n) => [n, n > 1 ? `${n}` : t("class-as-one")])}
        onChange={(teams) => choose({ teams })}
      />
      <Menu
        name="seconds"
        label={t("class-seconds")}
        value={contest.seconds}
        choices={timesOf(TURN_SECONDS)}
        onChange={(seconds) => choose({ seconds })}
      />
    </>
  );
}

function timesOf(seconds: number[]): Choices<number> {
  return seconds.map((n) => [n, n ? t("create-timer", { n }) : t("create-no-timer")]);
}

function Menu<Value extends string | number>(props: Parameters<typeof Select<Value>>[0]) {
  return (
    <Option label={props.label}>
      <Select {...props} />
    </Option>
  );
}

function Toggle({ label, ...props }: Parameters<typeof Switch>[0] & { label: string }) {
  return (
    <Option label={label}>
      <Switch {...props} />
    </Option>
  );
}
