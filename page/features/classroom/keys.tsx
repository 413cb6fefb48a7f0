// The ways on to the teacher's page: her private link, and a number that lets a device in for a
// day.

import { useState } from "preact/hooks";
import { isSecret } from "#ui/browser/codes";
import { newKey } from "#ui/browser/files";
import { linkTo } from "#ui/browser/route";
import { BASE } from "#ui/browser/site";
import { ConfirmButton, Dialog, DialogButton, Icon, notify, SharedLink } from "#ui/controls";
import { t } from "#ui/i18n";
import { joinGathering } from "#client/gathering";
import { keepPlace, placeIn } from "#client/storage/places";
import { PinForm } from "#game/join/pin-form";
import { isOnlyHere, toType } from "#game/lobby/invite";
import type { Classroom } from "./state";

interface Props {
  room: Classroom;
  address: string;
}

const DAY_PASS_MS = 12 * 60 * 60 * 1000;

/** The start of the public key of the device that has the class, if it is not on a server. */
const hostsMark = (code: string) =>
  (placeIn("hosted", code)?.key?.x ?? placeIn("visited", code)?.key)?.slice(0, 22);

/** It is shown only when asked for, since her screen may be on the board. */
export function PrivateLink({ room: { place, act }, address }: Props) {
  const { code, token, nextToken } = place;
  // The key lasts for 400 days, so it is never sent over plain HTTP to an address that she is not
  // using.
  const isSafe = address.startsWith("https:") || isSecret(code);
  async function replace() {
    const token = nextToken ?? newKey();
    keepPlace("teaching", code, { nextToken: token });
    if (!(await act({ type: "replace_key", token }))) return;
    keepPlace("teaching", code, { token, nextToken: undefined, linkKept: false });
    notify(t("teacher.replaced"));
  }
  const contents = (close: () => void) => (
    <>
      <p>{t(isSecret(code) ? "teacher.link_help_device" : "teacher.link_help")}</p>
      {!isSafe && (
        <p class="doubt">{t(isOnlyHere(BASE) ? "teacher.link_only_here" : "teacher.link_plain")}</p>
      )}
      <SharedLink
        label={t("teacher.link")}
        link={linkTo(
          `${code}#${["teach", token, hostsMark(code)].filter(Boolean).join("/")}`,
          isSafe ? address : BASE,
        )}
      />
      <button
        class="button primary"
        onClick={() => {
          close();
          keepPlace("teaching", code, { linkKept: true });
        }}
      >
        {t("teacher.link_kept")}
      </button>
      <ConfirmButton
        label={t("teacher.replace")}
        question={t("teacher.replace_sure")}
        onYes={replace}
      />
    </>
  );
  return (
    <DialogButton
      label={t("teacher.link")}
      says={
        <>
          <Icon name="key" />
          {t("teacher.link")}
        </>
      }
    >
      {contents}
    </DialogButton>
  );
}

export function DayPassButton({ room: { place, act }, address }: Props) {
  const [pin, setPin] = useState("");
  const offer = async () => setPin((await act({ type: "offer_pass" }))?.pin ?? "");
  return (
    <>
      <button class="button" onClick={offer}>
        {t("pass.offer")}
      </button>
      {pin && (
        <Dialog title={t("pass.offer")} onClose={() => setPin("")}>
          <p>{t("pass.how", { address: toType(linkTo(place.code, address)) })}</p>
          <p class="code pin">{pin}</p>
        </Dialog>
      )}
    </>
  );
}

export function DayPassForm({ code, onIn }: { code: string; onIn: () => void }) {
  const [key] = useState(newKey);
  async function enter(pin: string) {
    const { token } = await joinGathering({ code, pin, key });
    keepPlace("teaching", code, { token, nextToken: undefined, until: Date.now() + DAY_PASS_MS });
    onIn();
  }
  const button = <button class="button primary">{t("pass.enter")}</button>;
  return <PinForm label={t("pass.number")} button={button} onPin={enter} />;
}
