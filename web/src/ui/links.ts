// The site that shared links point to. A copy that runs as a single file or on localhost has no address that
// anyone else could reach. It uses the site that its user has named, or else the one that it was built with.

import { site } from "../engine/site.ts";
import { isSingleFile, siteUrl } from "../engine/transport/network.ts";
import { settings } from "../storage/settings.ts";

export function isOnThisMachine(): boolean {
  return /^(localhost|.+\.localhost|127\.[\d.]+|0\.0\.0\.0|\[::1?\])$/.test(location.hostname);
}

/** Whether the page's own address is of no use to anyone else. */
export function needsSite(): boolean {
  return isSingleFile || isOnThisMachine();
}

/** The site for links to pupils. It is empty if this copy has yet to ask for one. */
export function linkedSite(): string {
  return needsSite() ? settings.value.site || (site.linksTo ?? "") : siteUrl("");
}

/**
 * The site for links between players. They may well share a computer, so localhost will do, and it is empty
 * only in the single file.
 */
export function anySite(): string {
  return linkedSite() || ownAddress();
}

/** The site for links to a game. Another site has other puzzles than a copy with the host's own words. */
export function gameSite(): string {
  return site.own && !settings.value.site ? ownAddress() : anySite();
}

function ownAddress() {
  return isSingleFile ? "" : siteUrl("");
}

/** A shared message, followed by a link to `address` if there is a site to link to. */
export function withLink(message: string, address: string): string {
  return gameSite() ? `${message}\n\n${gameSite()}#${address}` : message;
}
