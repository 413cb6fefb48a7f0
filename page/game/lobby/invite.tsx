import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { linkTo } from "#ui/browser/address";
import { groupsOf, isSecret } from "#ui/browser/codes";
import { BASE, IS_STATIC } from "#ui/browser/site";
import { Dialog, Icon, QrCode, Select, SharedLink } from "#ui/controls";
import { useAnswer, useInterval } from "#ui/hooks";
import { t } from "#ui/i18n";
import { prefs } from "#ui/prefs";
import { useStore } from "#ui/store";
import { describeSite, sharedAddress } from "#client/host";
import { useGuestsObstacle } from "../reach";

const ASK_EVERY_MS = 5000;
const ASKS_BEFORE_HELP = 4;

/** What the server says of itself. Where it chooses the address, it is asked again now and then. */
export function useSite() {
  const [asks, setAsks] = useState(0);
  const { value, error } = useAnswer(describeSite, asks);
  useInterval(() => setAsks((count) => count + 1), !IS_STATIC && isOnlyHere(BASE) && ASK_EVERY_MS);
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
  const widthOf = (group: string) =>
    [...group].reduce((sum, letter) => sum + (widths[letter] ?? 1), 0);
  const groups = groupsOf(code);
  const size = (isSecret(code) ? 2.2 : 4) / Math.max(...groups.map(widthOf));
  return (
    <p class="code" translate={false}>
      <span class="groups" style={{ fontSize: `${size}em` }}>
        {groups.join(" ")}
      </span>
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
  return (
    <div class="invite">
      <GuestsObstacle />
      <div class="qr">
        {known && <QrCode text={linkTo(code, address)} label={t("invite.qr")} />}
      </div>
      <div class="invite-words">
        <p class="soft">
          {how ??
            t(isSecret(code) ? "invite.how_in_app" : "invite.how", { address: toType(address) })}
        </p>
        <Letters code={code} />
        {children}
      </div>
    </div>
  );
}

export function GuestsObstacle() {
  const obstacle = useGuestsObstacle();
  return (
    obstacle && (
      <p class="doubt" role="status">
        {t(`hosting.${obstacle}`)}
      </p>
    )
  );
}

/** Why phones may not be getting through. */
export const NetworkHelp = ({ site: { address, known, needsHelp } }: Pick<Invitation, "site">) => (
  <>
    {known && isOnlyHere(address) && (
      <p class="soft">{t(IS_STATIC ? "invite.not_published" : "invite.only_here")}</p>
    )}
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
      {known && <SharedLink label={t("invite.link")} link={linkTo(code, address)} />}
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
          .share({ title: t("invite.link"), url: linkTo(code, address) })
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
