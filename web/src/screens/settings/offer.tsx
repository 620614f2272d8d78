// Offers to switch to the browser's language, until the player answers.

import { X } from "lucide-preact";
import type { LanguageInfo } from "../../../generated/types.js";
import { languageOf, site } from "../../engine/site.ts";
import { send, view } from "../../engine/solo.ts";
import { changeSettings, settings } from "../../storage/settings.ts";
import { IconButton } from "../../ui/button.tsx";
import { interfaceLanguage, t } from "../../ui/messages.ts";
import { holdTaps } from "../../ui/taps.ts";
import { choose } from "./choose.tsx";

/** The browser's language, if it has yet to be accepted or declined. */
export function offeredLanguage(): LanguageInfo | undefined {
  if (settings.value.languageOffered || settings.value.interface) return undefined;
  const wanted = navigator.languages.map((tag) => languageOf(tag.split("-")[0].toLowerCase()));
  const language = wanted.find((language) => language?.interface);
  return language?.code === interfaceLanguage.value ? undefined : language;
}

function decline() {
  changeSettings({ languageOffered: true });
}

/** @param changesWords Whether accepting also changes the language of the words, unless that was chosen. */
export function acceptOffer({ code, themes }: LanguageInfo, changesWords: boolean): Promise<void> {
  holdTaps();
  const takesWords = changesWords && themes && !site.own && !settings.peek().words;
  const { address, game } = view.peek() ?? {};
  const choice = choose(takesWords ? { interface: code, words: code } : { interface: code });
  // A link that names a puzzle's language stays on that puzzle, though later games have the new words.
  if (takesWords && address && game) send((player) => player.open(address, game.id));
  return choice;
}

export function LanguageOffer({ language }: { language: LanguageInfo }) {
  return (
    <div class="offer">
      <button
        type="button"
        class="button small"
        lang={language.interface?.locale}
        onClick={() => acceptOffer(language, true)}
      >
        {language.interface?.offer}
      </button>
      <IconButton icon={X} label={t("language-decline")} onClick={decline} />
    </div>
  );
}

/** The offer beside a form, where accepting leaves the language of the words alone. */
export function OfferButton() {
  const language = offeredLanguage();
  if (!language?.interface) return null;
  return (
    <p class="centred">
      <button
        type="button"
        class="button small"
        lang={language.interface.locale}
        onClick={() => acceptOffer(language, false)}
      >
        {language.interface.offer}
      </button>
    </p>
  );
}
