// The whole screen, where a page may have it. On an iPhone it may not.
/* eslint-disable floor/js -- `hasFullScreen` guards every call. */

export const hasFullScreen = Boolean(document.fullscreenEnabled);

/** @param {boolean} isWanted By default, the opposite of how it is. */
export function setFullScreen(isWanted = !document.fullscreenElement) {
  if (!hasFullScreen || isWanted === Boolean(document.fullscreenElement)) return;
  const change = isWanted ? document.documentElement.requestFullscreen() : document.exitFullscreen();
  change.catch(() => undefined);
}
