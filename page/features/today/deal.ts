import { go, route } from "#ui/browser/route";
import { useAction } from "#ui/hooks";
import { t } from "#ui/i18n";
import { prefs } from "#ui/prefs";
import { beginDay } from "#client/history/days";
import { createRoom } from "#client/tables";

/** Deals a day's game or a rival's. */
export const useDeal = () =>
  useAction(async (challenge: { day: string } | { rival: string }) => {
    const [from, name] = [route.value, prefs.value.name || t("home.default_name")];
    const code = await createRoom({ name, ...challenge }, { closed: true });
    if ("day" in challenge) beginDay(challenge.day, code);
    const isStillHere = route.value.screen === from.screen && route.value.code === from.code;
    if (isStillHere) go(code, Boolean(from.code));
  });
