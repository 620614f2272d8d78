// What stands above every screen.

import { CircleQuestionMark, LayoutGrid, Settings, TriangleAlert, X } from "lucide-preact";
import { settings } from "../storage/settings.ts";
import { dismissTrouble, trouble } from "../storage/trouble.ts";
import { Logo } from "../ui/azulejo.tsx";
import { IconButton } from "../ui/button.tsx";
import { t } from "../ui/messages.ts";
import { openDialog, visit } from "../ui/navigation.ts";

/** The tab that each of the teacher's screens is under, by the first part of its address. */
const TABS = new Map([
  ...["teach", "lists", "list", "paper", "room", "guide"].map((name) => [name, "lists"] as const),
  ...["classes", "class", "results", "r"].map((name) => [name, "classes"] as const),
]);

export function Header({ isOnARoomPage, hasHelp }: { isOnARoomPage: boolean; hasHelp: boolean }) {
  const home = isOnARoomPage ? "./" : "";
  const { address } = visit.value;
  const tab = isOnARoomPage ? undefined : TABS.get(address.split("/")[0]);
  return (
    <header class={tab && "with-tabs"}>
      <h1>
        <a href={`${home}#${settings.value.place || "termo"}`}>
          <Logo />
          <span>Letrado</span>
        </a>
      </h1>
      {tab && <Tabs current={tab} />}
      {!tab && address !== "today" && (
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

function Tabs({ current }: { current: string }) {
  return (
    <>
      <nav>
        <a id="games-button" href="#today">
          {t("tab-play")}
        </a>
        {(["lists", "classes"] as const).map((name) => (
          <a href={`#${name}`} aria-current={name === current && "true"}>
            {t(`tab-${name}`)}
          </a>
        ))}
      </nav>
      <a class="icon-button" href="#guide" aria-label={t("guide-title")} title={t("guide-title")}>
        <CircleQuestionMark />
      </a>
    </>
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
