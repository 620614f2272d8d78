// Full-screen mode, where the browser allows it. An iPhone does not.
/* eslint-disable floor/js -- `hasFullScreen` guards every call. */

export const hasFullScreen = Boolean(document.fullscreenEnabled);

/** @param isWanted By default, the current state is toggled. */
export function setFullScreen(isWanted = !document.fullscreenElement) {
  if (!hasFullScreen || isWanted === Boolean(document.fullscreenElement)) return;
  const change = isWanted ? document.documentElement.requestFullscreen() : document.exitFullscreen();
  change.catch(() => undefined);
}
