// What the screen says and offers when its address has no game.

import type { BoardView, Failure } from "../../../generated/types.js";
import { languageName, site } from "../../engine/site.ts";
import { DEFAULTS } from "../../storage/settings.ts";
import { Button } from "../../ui/button.tsx";
import { t } from "../../ui/messages.ts";

/** @param expected The board that the address should have opened, which shows what choice it depends on. */
export function whyNotOpened(failure: Failure, expected?: BoardView): string {
  if (failure.kind === "link") return t(`link-${failure.error.kind}`);
  if (failure.kind === "setup") return t(`setup-${failure.error.kind}`, failure.error);
  const [lang, n] = [expected?.setup.lang ?? site.lang, expected?.grid?.length ?? DEFAULTS.gridSize];
  if (n !== DEFAULTS.gridSize) return t("needs-network-size", { n, language: languageName(lang) });
  return lang === site.lang
    ? t("game-cannot-load")
    : t("needs-network-words", { language: languageName(lang) });
}

export function WaysOn({ failure, retry }: { failure: Failure; retry: () => void }) {
  return (
    <div class="buttons">
      {failure.kind === "not-loaded" && (
        <Button look="primary" onClick={retry}>
          {t("game-retry")}
        </Button>
      )}
      <a class="button" href="#today">
        {t("game-other")}
      </a>
    </div>
  );
}
