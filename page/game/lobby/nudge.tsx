import { useState } from "preact/hooks";
import type { Member } from "#protocol";
import { linkTo } from "#ui/browser/route";
import { Dialog, SharedLink } from "#ui/controls";
import { t } from "#ui/i18n";
import type { InRoom } from "#client/session/state";
import { isOpenToOthers } from "#client/tables";
import { useSite } from "./invite";
import { hasGone } from "../people";

interface Props {
  state: InRoom;
  member: Member;
}

function Nudge({ state: { room, view }, member: { name, seat } }: Props) {
  const [isOpen, setOpen] = useState(false);
  const url = linkTo(room.code, useSite().address);
  const text = t(seat !== null && view?.turn === seat ? "nudge.turn" : "nudge.come", { name });
  const share = () =>
    "share" in navigator
      ? navigator.share({ text, url }).catch(({ name }) => setOpen(name !== "AbortError"))
      : setOpen(true);
  return (
    <>
      <button class="button primary" onClick={share}>
        {t("nudge.title")}
      </button>
      {isOpen && (
        <Dialog title={t("nudge.title")} onClose={() => setOpen(false)}>
          <p>{t("nudge.how", { name })}</p>
          <SharedLink label={t("invite.link")} link={url} />
        </Dialog>
      )}
    </>
  );
}

/** Sends someone who has gone the table's link, which on their own device leads to their seat. */
export function NudgeButton({ state, member }: Props) {
  const { code, in_class, at_party } = state.room;
  const isOwnTable = state.you !== null && isOpenToOthers(code) && !in_class && !at_party;
  return isOwnTable && !member.gone && hasGone(state, member) && <Nudge {...{ state, member }} />;
}
