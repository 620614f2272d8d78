// How pupils get in: the code, a short address and a QR code.

import { serverInfo } from "../../engine/rooms/server.ts";
import { siteUrl } from "../../engine/transport/network.ts";
import { changeSettings, settings } from "../../storage/settings.ts";
import { Option, Select } from "../../ui/controls.tsx";
import { isOnThisMachine } from "../../ui/links.ts";
import { t } from "../../ui/messages.ts";
import { QrCode } from "../../ui/qr.tsx";

/**
 * The site's addresses that pupils could use. A phone cannot reach the teacher's `localhost`, so a page
 * opened there uses the computer's network addresses.
 */
function addresses() {
  const { publicUrl, addresses = [] } = serverInfo.value ?? {};
  return !publicUrl && isOnThisMachine() && addresses.length > 0 ? addresses : [publicUrl ?? siteUrl("")];
}

/** The site's address for other devices: the one that the host chose, or else the first. */
export function siteForPhones(): string {
  return addresses().find((known) => known === settings.value.network) ?? addresses()[0];
}

export function roomLink(code: string): string {
  return `${siteForPhones()}r/${code}`;
}

export function Invite({ code }: { code: string }) {
  const info = serverInfo.value;
  const isUnreachable = info && !info.publicUrl && isOnThisMachine() && info.addresses.length === 0;
  return (
    <div class="invite">
      <QrCode link={roomLink(code)} />
      <p>
        {t("invite-go-to")}{" "}
        <a href={roomLink(code)} target="_blank">
          {siteForPhones().replace("http://", "")}r
        </a>
      </p>
      <p class="code">{code}</p>
      {isUnreachable && <p class="problem">{t("invite-unreachable")}</p>}
    </div>
  );
}

/** The choice of address, for a computer that is on several networks. */
export function NetworkMenu() {
  if (addresses().length < 2) return null;
  return (
    <Option label={t("invite-network")}>
      <Select
        name="network"
        label={t("invite-network")}
        value={siteForPhones()}
        choices={addresses().map((address) => [address, address])}
        onChange={(network) => changeSettings({ network })}
      />
    </Option>
  );
}
