import { sharedAddress, site } from "../lib/api.js";
import { t } from "../lib/i18n.js";
import { prefs } from "../lib/prefs.js";
import { BASE } from "../lib/route.js";
import { useAnswer, useStore } from "../lib/store.js";
import { html } from "../lib/ui.js";
import { Select } from "../parts/controls.js";
import { SharedLink } from "../parts/link.js";

/** The code, the QR code and the link. @param {{code: string, forTelevision?: boolean}} props */
export function Invite({ code, forTelevision }) {
  useStore(prefs);
  const { value, error } = useAnswer(site, null);
  const addresses = value?.addresses ?? [];
  const address = sharedAddress(addresses);
  const known = Boolean(value || error);
  const picture = `${BASE}api/rooms/${code}/qr.svg?address=${encodeURIComponent(address)}`;
  const onlyHere = known && /^https?:\/\/(localhost|127\.|\[::1\])/.test(address);
  return html`<div class="invite">
    <div class="qr">${known && html`<img src=${picture} alt=${t("invite.qr")} />`}</div>
    <div class="invite-words">
      <p class="soft">${t("invite.how", { address: address.replace(/^https?:\/\/|\/$/g, "") })}</p>
      <p class="code" translate=${false}>${code}</p>
    </div>
    ${!forTelevision && known && html`<${SharedLink} label=${t("invite.link")} link=${address + code} />`}
    ${
      !forTelevision &&
      addresses.length > 1 &&
      html`<${Select} label=${t("invite.network")} value=${address} options=${addresses.map((a) => [a, a])}
        onChange=${(/** @type {string} */ address) => prefs.set({ address })} />`
    }
    ${!forTelevision && onlyHere && html`<p class="soft">${t("invite.only_here")}</p>`}
  </div>`;
}
