// The screen of a link that is damaged, or that a later release made.

import { useLayoutEffect } from "preact/hooks";
import type { LinkError } from "../../generated/types.js";
import { allowReloads } from "../storage/offline.ts";
import { DeadEnd } from "./dead-end.tsx";
import { t } from "./messages.ts";

interface UnreadableLinkProps {
  why: LinkError["kind"];
  isForPlayers?: boolean;
}

export function UnreadableLink({ why, isForPlayers }: UnreadableLinkProps) {
  useLayoutEffect(() => {
    // This page may be an offline copy, while the site already has the release that made the link.
    allowReloads(why === "newer" ? "at-once" : "never");
    return () => allowReloads("never");
  }, [why]);
  return <DeadEnd message={t(`sent-${why}`)} isForPlayers={isForPlayers} />;
}
