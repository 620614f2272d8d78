// What stands above every screen.

import { CircleQuestionMark, LayoutGrid, Settings, TriangleAlert, X } from "lucide-preact";
import { settings } from "../storage/settings.ts";
import { dismissTrouble, trouble } from "../storage/trouble.ts";
import { Logo } from "../ui/azulejo.tsx";
import { IconButton } from "../ui/button.tsx";
import { t } from "../ui/messages.ts";
import { openDialog, visit } from "../ui/navigation.ts";

export function Header({ isOnARoomPage, hasHelp }: { isOnARoomPage: boolean; hasHelp: boolean }) {
  const home = isOnARoomPage ? "./" : "";
  return (
    <header>
      <h1>
        <a href={`${home}#${settings.value.place || "termo"}`}>
          <Logo />
          Letrado
        </a>
      </h1>
      {visit.value.address !== "today" && (
        <a id="games-button" class="button small" href={`${home}#today`}>
          <LayoutGrid />
          {t("games-title")}
        </a>
      )}
      {hasHelp && (
        <IconButton
          id="help-button"
          icon={CircleQuestionMark}
          label={t("help-title")}
          onClick={() => openDialog({ name: "help" })}
        />
      )}
      <IconButton
        id="settings-button"
        icon={Settings}
        label={t("settings-title")}
        onClick={() => openDialog({ name: "settings" })}
      />
    </header>
  );
}

/** Says what has gone wrong with storage, for as long as it matters. */
export function TroubleBanner() {
  const { kind, canDismiss } = trouble.value ?? {};
  if (!kind) return null;
  return (
    <aside class="banner" aria-live="polite">
      <TriangleAlert />
      <p>{t(`storage-${kind}`)}</p>
      {canDismiss && <IconButton icon={X} label={t("dialog-close")} onClick={dismissTrouble} />}
    </aside>
  );
}
