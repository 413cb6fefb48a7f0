import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { BASE } from "#ui/browser/site";
import { Dialog, Icon, Select, SharedLink } from "#ui/controls";
import { useAnswer, useInterval } from "#ui/hooks";
import { t } from "#ui/i18n";
import { prefs } from "#ui/prefs";
import { useStore } from "#ui/store";
import { host, hostOf, sharedAddress } from "#client/host";

const ASK_EVERY_MS = 5000;
const ASKS_BEFORE_HELP = 4;

/** What the server says of itself. Where it chooses the address, it is asked again now and then. */
export function useSite() {
  const [asks, setAsks] = useState(0);
  const { value, error } = useAnswer(() => host.describe(), asks);
  useInterval(() => setAsks((count) => count + 1), isOnlyHere(BASE) && ASK_EVERY_MS);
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

export const isOnlyHere = (address: string) =>
  /^https?:\/\/(localhost|127\.|0\.0\.0\.0|\[::1\])/.test(address);

export const toType = (address: string) => address.replace(/^https?:\/\/|\/$/g, "");

interface Invitation {
  code: string;
  site: ReturnType<typeof useSite>;
}

/** Layouts leave room for four letters as wide as Q, so a wider code is set smaller. */
export function Letters({ code }: { code: string }) {
  const widths: Record<string, number> = { M: 1.1, W: 1.4 };
  const width = [...code].reduce((sum, letter) => sum + (widths[letter] ?? 1), 0);
  return (
    <p class="code" translate={false}>
      <span style={{ fontSize: `${4 / width}em` }}>{code}</span>
    </p>
  );
}

/** The QR code and the code. */
export function Code({
  code,
  site: { address, known },
  how,
  children,
}: Invitation & { how?: string; children?: ComponentChildren }) {
  const picture = hostOf(code).qrCode?.(code, address);
  return (
    <div class="invite">
      <div class="qr">{known && <img src={picture} alt={t("invite.qr")} />}</div>
      <div class="invite-words">
        <p class="soft">{how ?? t("invite.how", { address: toType(address) })}</p>
        <Letters code={code} />
        {children}
      </div>
    </div>
  );
}

/** Why phones may not be getting through. */
export const NetworkHelp = ({ site: { address, known, needsHelp } }: Pick<Invitation, "site">) => (
  <>
    {known && isOnlyHere(address) && <p class="soft">{t("invite.only_here")}</p>}
    {needsHelp && (
      <div class="doubt" role="status">
        <b>{t("invite.unreached")}</b>
        <ul class="facts">
          {["wifi", "guest", "firewall"].map((cause) => (
            <li>{t(`invite.cause.${cause}`)}</li>
          ))}
        </ul>
      </div>
    )}
  </>
);

/** The code, the link, and which network they are for. */
export function Invite({ code }: { code: string }) {
  const site = useSite();
  const { addresses, address, known } = site;
  return (
    <>
      <Code code={code} site={site} />
      {known && <SharedLink label={t("invite.link")} link={address + code} />}
      {addresses.length > 1 && (
        <Select
          label={t("invite.network")}
          value={address}
          options={addresses.map((a) => [a, a])}
          onChange={(address) => prefs.set({ address })}
        />
      )}
      <NetworkHelp site={site} />
    </>
  );
}

/** Opens the phone's share sheet, or where there is none, the link to copy. */
export function InviteButton({ code, site: { address } }: Invitation) {
  const [open, setOpen] = useState(false);
  const share = () =>
    "share" in navigator
      ? navigator
          .share({ title: t("invite.link"), url: address + code })
          .catch(({ name }) => setOpen(name !== "AbortError"))
      : setOpen(true);
  return (
    <>
      <button class="button small" onClick={share}>
        <Icon name="share" />
        {t("invite.title")}
      </button>
      {open && (
        <Dialog title={t("invite.title")} onClose={() => setOpen(false)}>
          <Invite code={code} />
        </Dialog>
      )}
    </>
  );
}
