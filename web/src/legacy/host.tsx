// Gives the screens that build their own elements a place in the shell.

import { useLayoutEffect, useRef } from "preact/hooks";

/** An element that holds `nodes`, and takes no room of its own. */
export function Nodes({ nodes }: { nodes: (Node | string)[] }) {
  const holder = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    const present = [...(holder.current?.childNodes ?? [])];
    // A node that is put back loses the focus, so the same nodes are left alone.
    const isSame = present.length === nodes.length && present.every((node, index) => node === nodes[index]);
    if (!isSame) holder.current?.replaceChildren(...nodes);
  });
  return <div ref={holder} class="contents" />;
}

/** The page of text and forms, the holder of the stage, and the holder of a dialog. */
export const page = Object.assign(document.createElement("main"), { id: "page", className: "page" });
export const stageHolder = Object.assign(document.createElement("div"), { className: "contents" });
export const dialogHolder = Object.assign(document.createElement("div"), { className: "contents" });

/**
 * Draws the three holders, and calls `show` whenever one of `reasons` changes.
 * @param show It may return a function that leaves what it showed.
 */
export function Host({ show, reasons }: { show: () => (() => void) | void; reasons: unknown[] }) {
  useLayoutEffect(show, reasons);
  return <Nodes nodes={[page, stageHolder, dialogHolder]} />;
}
