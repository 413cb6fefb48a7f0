// Adding another player to this device.

import { useEffect, useLayoutEffect } from "preact/hooks";
import { TextField } from "#ui/controls";
import { onSubmit } from "#ui/dom";
import { t } from "#ui/i18n";
import { Store, useStore } from "#ui/store";
import type { Send } from "#client/session/session";
import type { InRoom } from "#client/session/state";
import { mine } from "../people";
import { useSession } from "../session";

const NOBODY = { name: "", sent: "", then: () => {} };
const guest = new Store(NOBODY);

/** Does `then`, but first seats anyone whose name was typed and not yet added. */
export function afterAddingGuest(send: Send, then: () => void) {
  const { name } = guest.value;
  if (!name.trim()) return then();
  if (send("add_guest", { name })) guest.set({ sent: name, then });
}

/** A name that was typed outlasts the menu that it was typed in, but not the lobby. */
export function useGuests(state: InRoom) {
  const { name, sent, then } = useStore(guest);
  useEffect(() => () => guest.set(NOBODY), []);
  useLayoutEffect(() => guest.set({ sent: "", then: NOBODY.then }), [state.refusal]);
  // The field is cleared only once the name is in, so a refused one can be corrected.
  useEffect(() => {
    if (!sent || name !== sent) return;
    guest.set(NOBODY);
    then();
  }, [mine(state).length]);
}

export function AddGuest() {
  const { send } = useSession();
  const { name } = useStore(guest);
  function add() {
    guest.set({ sent: name, then: NOBODY.then });
    send("add_guest", { name });
  }
  return (
    <form class="with-button" onSubmit={onSubmit(add)}>
      <TextField label={t("roster.guest")} value={name} onInput={(name) => guest.set({ name })} />
      <button class="button">{t("roster.add_guest")}</button>
    </form>
  );
}
