// A link as a QR code.

import { useMemo } from "preact/hooks";
import { qrCode } from "../engine/lesson.ts";
import { t } from "./messages.ts";

/** The white border that a scanner needs, in modules. */
const QUIET = 4;

/** Whether the link is short enough for a code that a phone can scan. */
export function fitsAQrCode(link: string): boolean {
  return qrCode(link) !== undefined;
}

export function QrCode({ link, label = t("invite-qr", { url: link }) }: { link: string; label?: string }) {
  const modules = useMemo(() => [...(qrCode(link) ?? [])], [link]);
  const side = Math.sqrt(modules.length);
  const square = (at: number) => `M${(at % side) + QUIET} ${Math.floor(at / side) + QUIET}h1v1h-1z`;
  const size = side + 2 * QUIET;
  return (
    <svg class="qr" viewBox={`0 0 ${size} ${size}`} role="img" aria-label={label}>
      <path d={modules.map((isDark, at) => (isDark ? square(at) : "")).join("")} />
    </svg>
  );
}
