// Moving a seat to another phone: the host is shown a number, and the new phone types it in.

import { written } from "#ui/browser/codes";
import { Dialog, DialogButton } from "#ui/controls";
import { t } from "#ui/i18n";
import type { InRoom } from "#client/session/state";
import { takeSeat } from "#client/tables";
import { TakeOverForm } from "./pin-form";
import { useSession } from "../session";

/** Stays up until the host closes it, whatever happens at the table. */
export function PinDialog({ state: { pin, room } }: { state: InRoom }) {
  const { forgetPin } = useSession();
  const name = room.members.find(({ id }) => id === pin?.member)?.name;
  if (!pin || !name) return null;
  return (
    <Dialog title={name} onClose={forgetPin}>
      <div role="status">
        <p>{t("roster.pin", { name, code: written(room.code), count: pin.seconds / 60 })}</p>
        <p class="code pin">{pin.pin}</p>
      </div>
    </Dialog>
  );
}

/** For someone who is already inside, watching or waiting for the next game. */
export function TakeOverButton() {
  const session = useSession();
  const takeOver = (pin: string) =>
    takeSeat(session.ticket.code, { pin }).then(() => session.changeSeat());
  return (
    <DialogButton label={t("join.pin_title")}>
      <TakeOverForm onPin={takeOver} />
    </DialogButton>
  );
}
