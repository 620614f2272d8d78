// The settings that hold for every game. A game's own options are in play/options.tsx.

import { languageChoices, languageOf, site, wordLanguage } from "../../engine/site.ts";
import { offlineState } from "../../storage/offline.ts";
import { settings } from "../../storage/settings.ts";
import { Dialog } from "../../ui/dialog.tsx";
import { interfaceLanguage, t } from "../../ui/messages.ts";
import { ChoiceProblem } from "./choose.tsx";
import { MenuSetting, SegmentSetting, SwitchSetting } from "./rows.tsx";

export function SettingsDialog() {
  const chosen = settings.value.interface;
  const looks = (["system", "light", "dark"] as const).map((name) => [name, t(`colours-${name}`)] as const);
  return (
    <Dialog title={t("settings-title")}>
      <div class="rows">
        {!site.own && (
          <MenuSetting
            name="words"
            note={t("settings-words-note")}
            choices={languageChoices("words")}
            value={wordLanguage()}
          />
        )}
        <MenuSetting
          name="interface"
          choices={languageChoices("interface")}
          value={languageOf(chosen)?.interface ? chosen : interfaceLanguage.value}
        />
      </div>
      <div class="rows">
        <SegmentSetting name="theme" choices={looks} />
        <SwitchSetting name="contrast" />
        <SwitchSetting name="everyWord" />
      </div>
      {offlineState.value && <p class="muted">{t(`offline-${offlineState.value}`)}</p>}
      <ChoiceProblem />
    </Dialog>
  );
}
