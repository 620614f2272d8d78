// Taking a file from the user: picked, or dropped on the page.

import { useEffect, useRef, useState } from "preact/hooks";

const picker = Object.assign(document.createElement("input"), { type: "file", hidden: true });

/**
 * Opens the browser's file picker.
 * @param accept The endings and types of file to offer. By default it offers all.
 */
export function pickFile(take: (file: File) => unknown, accept = "") {
  // Safari on a phone may never report the choice made in a picker that is not on the page.
  document.body.append(picker);
  picker.accept = accept;
  // The same file can then be chosen again.
  picker.value = "";
  picker.onchange = () => picker.files?.[0] && take(picker.files[0]);
  picker.click();
}

/**
 * Takes the files that are dropped anywhere on the page, and returns whether some are being dragged over it.
 * A drop that nothing takes would make the browser replace the page with the file.
 */
export function useDrops(take: (files: File[]) => unknown): boolean {
  const [isOver, setIsOver] = useState(false);
  const latest = useRef(take);
  latest.current = take;
  useEffect(() => {
    const follow = (event: DragEvent) => {
      if (!event.dataTransfer?.types.includes("Files")) return;
      event.preventDefault();
      setIsOver(event.type === "dragover");
      if (event.type === "drop") latest.current([...event.dataTransfer.files]);
    };
    const types = ["dragover", "dragleave", "drop"] as const;
    for (const type of types) document.addEventListener(type, follow);
    return () => types.forEach((type) => document.removeEventListener(type, follow));
  }, []);
  return isOver;
}
