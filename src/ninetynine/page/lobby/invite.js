import { sharedAddress, site } from "../host/host.js";
import { t } from "../lib/i18n.js";
import { prefs } from "../lib/prefs.js";
import { BASE } from "../lib/site.js";
import { useAnswer, useStore } from "../lib/store.js";
import { html, useEffect, useState } from "../lib/ui.js";
import { Select } from "../controls/controls.js";
import { Dialog } from "../controls/dialog.js";
import { Icon } from "../controls/icons.js";
import { SharedLink } from "../controls/link.js";

const ASK_EVERY_MS = 5000;
const ASKS_BEFORE_HELP = 4;

/** What the server says of itself. Where it chooses the address, it is asked again now and then. */
export function useSite() {
  const [asks, setAsks] = useState(0);
  const { value, error } = useAnswer(site, asks);
  const mayChange = isOnlyHere(BASE);
  useEffect(() => {
    const timer = mayChange ? setInterval(() => setAsks((count) => count + 1), ASK_EVERY_MS) : 0;
    return () => clearInterval(timer);
  }, []);
  const needsHelp = value?.unreached && asks >= ASKS_BEFORE_HELP;
  useStore(prefs);
  const addresses = value?.addresses ?? [];
  return {
    addresses,
    address: sharedAddress(addresses),
    known: Boolean(value || error),
    needsHelp,
  };
}

/** @param {string} address */
export const isOnlyHere = (address) =>
  /^https?:\/\/(localhost|127\.|0\.0\.0\.0|\[::1\])/.test(address);

/** @param {string} address */
export const toType = (address) => address.replace(/^https?:\/\/|\/$/g, "");

/** @typedef {{code: string, site: ReturnType<typeof useSite>}} Invitation */

/** Layouts leave room for four letters as wide as Q, so a wider code is set smaller. @param {{code: string}} props */
export function Letters({ code }) {
  const widths = /** @type {Record<string, number>} */ ({ M: 1.1, W: 1.4 });
  const width = [...code].reduce((sum, letter) => sum + (widths[letter] ?? 1), 0);
  return html`<p class="code" translate=${false}><span style=${{ fontSize: `${4 / width}em` }}>${code}</span></p>`;
}

/** The QR code and the code. @param {Invitation & {how?: string, children?: Children}} props */
export function Code({ code, site: { address, known }, how, children }) {
  const picture = `${BASE}api/rooms/${code}/qr.svg?address=${encodeURIComponent(address)}`;
  return html`<div class="invite">
    <div class="qr">${known && html`<img src=${picture} alt=${t("invite.qr")} />`}</div>
    <div class="invite-words">
      <p class="soft">${how ?? t("invite.how", { address: toType(address) })}</p>
      <${Letters} code=${code} />
      ${children}
    </div>
  </div>`;
}

/** Why phones may not be getting through. @param {Invitation} props */
export const NetworkHelp = ({ site: { address, known, needsHelp } }) =>
  html`${known && isOnlyHere(address) && html`<p class="soft">${t("invite.only_here")}</p>`}
    ${
      needsHelp &&
      html`<div class="doubt" role="status">
        <b>${t("invite.unreached")}</b>
        <ul class="facts">${["wifi", "guest", "firewall"].map((cause) => html`<li>${t(`invite.cause.${cause}`)}</li>`)}</ul>
      </div>`
    }`;

/** The code, the link, and which network they are for. @param {{code: string}} props */
export function Invite({ code }) {
  const site = useSite();
  const { addresses, address, known } = site;
  return html`<${Code} code=${code} site=${site} />
    ${known && html`<${SharedLink} label=${t("invite.link")} link=${address + code} />`}
    ${
      addresses.length > 1 &&
      html`<${Select} label=${t("invite.network")} value=${address} options=${addresses.map((a) => [a, a])}
        onChange=${(/** @type {string} */ address) => prefs.set({ address })} />`
    }
    <${NetworkHelp} site=${site} />`;
}

/** Opens the phone's share sheet, or where there is none, the link to copy. @param {Invitation} props */
export function InviteButton({ code, site: { address } }) {
  const [open, setOpen] = useState(false);
  const share = () =>
    "share" in navigator
      ? navigator
          .share({ title: t("invite.link"), url: address + code })
          .catch(({ name }) => setOpen(name !== "AbortError"))
      : setOpen(true);
  return html`<button class="button small" onClick=${share}><${Icon} name="share" />${t("invite.title")}</button>
    ${open && html`<${Dialog} title=${t("invite.title")} onClose=${() => setOpen(false)}><${Invite} code=${code} /><//>`}`;
}
