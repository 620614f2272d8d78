// The address of a friend's link. It takes the games in, and leads on to their puzzle.

import { useLayoutEffect, useState } from "preact/hooks";
import { FRIEND_LIMITS } from "../../../generated/constants.ts";
import type { FriendLinkError, Opened } from "../../../generated/types.js";
import { friendOf, receive, resultsOn } from "../../engine/friends.ts";
import { DeadEnd } from "../../ui/dead-end.tsx";
import { useRetries } from "../../ui/hooks.ts";
import { isInApp } from "../../ui/in-app.ts";
import { t } from "../../ui/messages.ts";
import { goInstead, keep, openDialog, visit } from "../../ui/navigation.ts";
import { flash } from "../../ui/notices.ts";
import { UnreadableLink } from "../../ui/unreadable-link.tsx";
import { dayAddress } from "./days.ts";
import { FriendDay } from "./friend.tsx";

type Outcome = { opened: Opened; parted: string[] } | { error: FriendLinkError | "not-loaded" };

async function open(address: string): Promise<Outcome> {
  try {
    const { opened, parted, refused } = await receive(`#${address.slice(0, FRIEND_LIMITS.text)}`, false);
    return opened ? { opened, parted } : { error: refused.at(0)?.error ?? "damaged" };
  } catch {
    return { error: "not-loaded" };
  }
}

export function FriendLink() {
  const [outcome, setOutcome] = useState<Outcome>();
  const here = visit.value;
  const tryToOpen = async () => {
    const outcome = await open(here.address);
    if (visit.peek() !== here) return;
    // A chat app's menu hands the current address to the real browser, so there the link stays in place.
    if ("opened" in outcome && !(isInApp && outcome.opened.sender !== null))
      leadOn(outcome.opened, outcome.parted.length > 0);
    else setOutcome(outcome);
    if ("parted" in outcome) for (const name of outcome.parted) flash(t("friends-parted", { name }));
  };
  useLayoutEffect(() => {
    setOutcome(undefined);
    void tryToOpen();
  }, [here]);
  useRetries(Boolean(outcome && "error" in outcome && outcome.error === "not-loaded"), tryToOpen);
  if (!outcome)
    return (
      <main class="waiting-screen">
        <p class="muted late">{t("game-loading")}</p>
      </main>
    );
  if ("error" in outcome) return <Refusal error={outcome.error} />;
  return <FriendDay friend={friendOf(outcome.opened.sender ?? undefined)} first={outcome.opened.puzzle} />;
}

/**
 * One game leads to its puzzle, and a whole day to the friend's screen. A link that has news to tell never leads
 * to a puzzle, whose own messages would replace it.
 */
function leadOn({ sender, puzzle, game }: Opened, hasNews: boolean) {
  if (sender === null) {
    goInstead("today");
    return flash(t("received-own"));
  }
  if (!game || hasNews) return goInstead(dayAddress(sender, puzzle));
  const { address, mode, lang } = game;
  goInstead(address);
  keep({ friend: sender });
  const hasFinished = resultsOn(puzzle).some((it) => !it.friend && it.mode === mode && it.lang === lang);
  if (hasFinished) openDialog({ name: "friends", daily: { mode, puzzle, lang }, sender });
}

function Refusal({ error }: { error: FriendLinkError | "not-loaded" }) {
  if (error === "damaged" || error === "newer") return <UnreadableLink why={error} isForPlayers />;
  const message = t(error === "not-loaded" ? "chat-not-loaded" : `received-${error}`, {
    most: FRIEND_LIMITS.senders,
  });
  return <DeadEnd message={message} isForPlayers />;
}
