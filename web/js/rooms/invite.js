// How pupils get in: the code, a short address and a QR code.

import { option, select } from "../controls.js";
import { fill, h } from "../dom.js";
import { siteUrl } from "../files.js";
import { t } from "../messages.js";
import { changeSettings, settings } from "../settings.js";

const THIS_MACHINE = /^(localhost|127\.[\d.]+|0\.0\.0\.0|\[::1?\])$/;

/**
 * @param {string} code
 * @param {import("../types.js").Info} info
 * @param {boolean} chooses Whether to offer a choice when the machine is on several networks.
 */
export function invite(code, { publicUrl, addresses }, chooses) {
  // A phone cannot reach the address by which the teacher's laptop knows itself.
  const local = !publicUrl && THIS_MACHINE.test(location.hostname);
  const bases = local && addresses.length ? addresses : [publicUrl ?? siteUrl("")];
  const element = h("div", { class: "invite" });
  const shown = h("div", { class: "invite" });
  const draw = (/** @type {string} */ base) => {
    const url = `${base}r/${code}`;
    const source = siteUrl(`api/qr.svg?${new URLSearchParams({ url })}`);
    fill(
      shown,
      h("img", { src: source, alt: t("invite.qr", { url }) }),
      h(
        "p",
        {},
        `${t("invite.go-to")} `,
        h("a", { href: url, target: "_blank" }, `${base.replace("http://", "")}r`),
      ),
      h("p", { class: "code" }, code),
    );
  };
  const base = bases.find((known) => known === settings.network) ?? bases[0];
  const choose = (/** @type {string} */ network) => (changeSettings({ network }), draw(network));
  draw(base);
  fill(
    element,
    shown,
    local && !addresses.length && h("p", { class: "problem" }, t("invite.unreachable")),
    chooses &&
      bases.length > 1 &&
      option(
        t("invite.network"),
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
