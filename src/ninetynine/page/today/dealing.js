import { t } from "../lib/i18n.js";
import { prefs } from "../lib/prefs.js";
import { go, route } from "../lib/route.js";
import { useState } from "../lib/ui.js";
import { createRoom } from "../room/tickets.js";
import { beginDay } from "./days.js";

/** The way to deal a day's game or a rival's, whether one is being dealt, and why it could not be. */
export function useDealing() {
  const [error, setError] = useState(/** @type {Refusal | null} */ (null));
  const [busy, setBusy] = useState(false);
  /** @param {{day: string} | {rival: string}} challenge */
  async function deal(challenge) {
    if (busy) return;
    setBusy(true);
    const [from, name] = [route.value, prefs.value.name || t("home.default_name")];
    await createRoom({ name, ...challenge }, { closed: true }).then((code) => {
      if ("day" in challenge) beginDay(challenge.day, code);
      if (route.value.screen === from.screen && route.value.code === from.code)
        go(code, Boolean(from.code));
    }, setError);
    setBusy(false);
  }
  return { deal, busy, error };
}
