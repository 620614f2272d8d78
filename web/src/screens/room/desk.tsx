// The host's desk: inviting, starting rounds, and looking after the room. It shows only what the server has.

import { CalendarDays, Ellipsis, Lock, LockOpen, Presentation, Share2, Table2 } from "lucide-preact";
import { findClass } from "../../engine/classes.ts";
import { results } from "../../engine/results.ts";
import { Button, IconButton } from "../../ui/button.tsx";
import { t } from "../../ui/messages.ts";
import { openOwnDialog } from "../../ui/navigation.ts";
import { Screen } from "../../ui/screen.tsx";
import { factsOf } from "../teach/classes/facts.ts";
import { Advance } from "./advance.tsx";
import { DeskDialogs } from "./desk-dialogs.tsx";
import { DueLine } from "./due.tsx";
import type { HostProps } from "./host.tsx";
import { Invite, NetworkMenu } from "./invite.tsx";
import { Players } from "./players.tsx";
import { troubleText, useRequest } from "./problems.ts";
import { Answer, Timer, headlineOf } from "./round.tsx";
import { Podium } from "./standings.tsx";

export function Desk(props: HostProps) {
  const { hosted, connection, view } = props;
  const { code } = hosted.room;
  const className = findClass(results.get(hosted.id)?.value.class ?? null)?.name;
  const facts = factsOf({ activity: view.mode, isLive: view.live, time: view.created });
  const actions = (
    <span class="buttons">
      {/* The window has a name, so that a second click goes to the same one. */}
      <a class="button" href={`#room/${code}/projector`} target={`projector-${code}`}>
        <Presentation />
        {t("desk-projector")}
      </a>
      {view.mode !== "cards" && (
        <a class="button" href={`#results/${hosted.id}`}>
          <Table2 />
          {t("report-title")}
        </a>
      )}
      <IconButton icon={Ellipsis} label={t("lists-more")} onClick={() => openOwnDialog("more")} />
    </span>
  );
  return (
    <Screen
      title={view.name || hosted.title || code}
      detail={[facts, className].filter(Boolean).join(" · ")}
      aside={actions}
      isWide
    >
      <p class="problem" aria-live="polite">
        {troubleText(connection.trouble.value)}
      </p>
      <div class="two-columns">
        <Controls {...props} />
        <section class="card">
          <Invite code={code} />
          <NetworkMenu />
          <Button icon={Share2} onClick={() => openOwnDialog("link")}>
            {t("desk-share")}
          </Button>
        </section>
      </div>
      <Players {...props} />
      <DeskDialogs {...props} />
    </Screen>
  );
}

function Controls({ connection, view }: HostProps) {
  const { phase, live, locked, players, mode } = view;
  const { run, problem } = useRequest();
  const hasPodium = phase === "finished" && mode !== "cards" && players.some(({ points }) => points > 0);
  return (
    <section class="card round-controls">
      <h3>
        {headlineOf(view)} <Timer connection={connection} />
      </h3>
      {hasPodium ? <Podium players={players} /> : <Answer view={view} />}
      <Advance connection={connection} view={view} />
      {phase === "lobby" && live && !locked && mode !== "cards" && <p class="muted">{t("desk-why-lock")}</p>}
      <DueLine view={view} />
      {!live && (
        <Button icon={CalendarDays} onClick={() => openOwnDialog("due")}>
          {t(phase === "finished" ? "desk-reopen" : "desk-set-due")}
        </Button>
      )}
      <div class="entry">
        <span class="muted">{t(locked ? "desk-is-locked" : "desk-is-open")}</span>
        <Button
          look="small"
          icon={locked ? LockOpen : Lock}
          onClick={() => run(() => connection.sendOnce("PATCH", "", { locked: !locked }))}
        >
          {t(locked ? "desk-unlock" : "desk-lock")}
        </Button>
      </div>
      <p class="problem" aria-live="polite">
        {problem}
      </p>
    </section>
  );
}
