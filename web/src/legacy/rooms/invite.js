// How pupils get in: the code, a short address and a QR code.

import { option, select } from "../controls.js";
import { fill, h } from "../dom.js";
import { siteUrl } from "../../engine/transport/network.ts";
import { t } from "../../ui/messages.ts";
import { changeSettings, settings } from "../../storage/settings.ts";
import { isOnThisMachine } from "../../ui/links.ts";

/**
 * The site's addresses that pupils could use. A phone cannot reach the teacher's `localhost`, so a page
 * opened there uses the computer's network addresses.
 * @param {import("../../../generated/types.js").Info} info
 */
function basesOf({ publicUrl, addresses }) {
  return !publicUrl && isOnThisMachine() && addresses.length ? addresses : [publicUrl ?? siteUrl("")];
}

/**
 * The site's address for other devices: the one that the host chose, or else the first.
 * @param {import("../../../generated/types.js").Info} info
 */
export function baseOf(info) {
  return basesOf(info).find((known) => known === settings.value.network) ?? basesOf(info)[0];
}

/**
 * @param {string} code
 * @param {import("../../../generated/types.js").Info} info
 * @param {boolean} chooses Whether to offer a choice when the machine is on several networks.
 */
export function invite(code, info, chooses) {
  const bases = basesOf(info);
  const element = h("div", { class: "invite" });
  const shown = h("div", { class: "invite" });
  const draw = (/** @type {string} */ base) => {
    const url = `${base}r/${code}`;
    const source = siteUrl(`api/qr.svg?${new URLSearchParams({ url })}`);
    fill(
      shown,
      h("img", { src: source, alt: t("invite-qr", { url }) }),
      h(
        "p",
        {},
        `${t("invite-go-to")} `,
        h("a", { href: url, target: "_blank" }, `${base.replace("http://", "")}r`),
      ),
      h("p", { class: "code" }, code),
    );
  };
  const base = baseOf(info);
  const choose = (/** @type {string} */ network) => (changeSettings({ network }), draw(network));
  draw(base);
  fill(
    element,
    shown,
    !info.publicUrl &&
      isOnThisMachine() &&
      !info.addresses.length &&
      h("p", { class: "problem" }, t("invite-unreachable")),
    chooses &&
      bases.length > 1 &&
      option(
        t("invite-network"),
        select(
          "network",
          base,
          bases.map((known) => [known, known]),
          choose,
        ),
      ),
  );
  return element;
}
