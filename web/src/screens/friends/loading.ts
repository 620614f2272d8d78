// The way in to friends for the screens that load before them: the game and Today.

import { loader } from "../../engine/loader.ts";
import { loadAssets } from "../../ui/assets.ts";
import { gameSite, withLink } from "../../ui/links.ts";
import { t } from "../../ui/messages.ts";
import type { DailyShare } from "../../ui/navigation.ts";
import { flash } from "../../ui/notices.ts";

export const friends = loader(async () => (await import("./index.ts")).open());

/** The text that shares daily games. There is none at the first share, which goes on in the dialog that asks the name. */
export async function shareDaily(share: DailyShare): Promise<string | undefined> {
  if (!gameSite()) return share.message;
  try {
    const [{ textToShare }] = await Promise.all([friends(), loadAssets()]);
    return textToShare(share);
  } catch {
    flash(t("share-without-game"));
    return withLink(share.message, share.address);
  }
}
