// A game's own options, and the questions before a game is changed for good.

import { languageOf, site, wordLanguage } from "../../engine/site.ts";
import { send, view } from "../../engine/solo.ts";
import { GRID_SIZES, HANGMAN_SIZES, LIVES, changeSettings, settings } from "../../storage/settings.ts";
import type { Choices } from "../../ui/controls.tsx";
import { Dialog, Question } from "../../ui/dialog.tsx";
import { t } from "../../ui/messages.ts";
import { openDialog } from "../../ui/navigation.ts";
import { ChoiceProblem } from "../settings/choose.tsx";
import { MenuSetting, SegmentSetting, SwitchSetting } from "../settings/rows.tsx";

const numbers = (values: number[]): Choices<number> => values.map((n) => [n, String(n)]);

export function OptionsDialog() {
  const { mode, game } = view.value ?? {};
  return (
    <Dialog title={t("options-title")}>
      {mode === "hangman" ? <HangmanOptions /> : <GridOptions />}
      <ChoiceProblem />
      <p class="waiting" aria-live="polite">
        {game?.hardWaits ? t("options-hard-waits") : game?.settingsWait && t("settings-next-game")}
      </p>
    </Dialog>
  );
}

function GridOptions() {
  const changeHard = (hard: boolean) =>
    !hard && view.value?.game?.hardAtStake ? openDialog({ name: "end-hard-mode" }) : changeSettings({ hard });
  return (
    <>
      <h3>{t("options-grids")}</h3>
      <div class="rows">
        <SwitchSetting name="hard" onChange={changeHard} />
        <SwitchSetting name="anyWord" />
      </div>
      <h3>{t("options-free")}</h3>
      <div class="rows">
        {!site.own && <SegmentSetting name="gridSize" choices={numbers(GRID_SIZES)} />}
        <SwitchSetting name="evil" />
      </div>
    </>
  );
}

function HangmanOptions() {
  const themes = languageOf(wordLanguage())?.themes ?? [];
  const byName = themes.toSorted(([, a], [, b]) => a.localeCompare(b, wordLanguage()));
  // A theme has its own words, of every size, so the size and the list do not apply to it.
  const choosesWords = !site.own && !settings.value.topic;
  return (
    <>
      <div class="rows">
        <SegmentSetting
          name="picture"
          choices={(["gallows", "balloons"] as const).map((name) => [name, t(`picture-${name}`)])}
        />
      </div>
      <h3>{t("options-free")}</h3>
      <div class="rows">
        {!site.own && (
          <MenuSetting
            name="topic"
            note={t("settings-topic-note")}
            choices={[["", t("settings-no-topic")], ["any", t("settings-any-topic")], ...byName]}
          />
        )}
        {choosesWords && (
          <MenuSetting name="size" choices={[[0, t("settings-any-size")], ...numbers(HANGMAN_SIZES)]} />
        )}
        {choosesWords && (
          <MenuSetting
            name="list"
            choices={(["everyday", "full"] as const).map((name) => [name, t(`list-${name}`)])}
          />
        )}
        <MenuSetting name="lives" choices={numbers(LIVES)} />
        <SwitchSetting name="evil" />
      </div>
    </>
  );
}

export function EndHardModeDialog() {
  return (
    <Question
      title={t("end-hard-title")}
      note={t("end-hard-note")}
      cancel={t("end-hard-cancel")}
      confirm={t("end-hard-confirm")}
      onConfirm={() => changeSettings({ hard: false })}
      onClose={() => openDialog({ name: "options" })}
    />
  );
}

export function NewWordDialog() {
  return (
    <Question
      title={t("discard-title")}
      note={t("discard-note")}
      cancel={t("discard-cancel")}
      confirm={t("game-new")}
      onConfirm={() => view.value && send((player) => player.newWord(true))}
    />
  );
}
