import { go, route } from "#ui/browser/route";
import { useAction } from "#ui/hooks";
import { t } from "#ui/i18n";
import { prefs } from "#ui/prefs";
import { createRoom } from "#client/tables";
import type { RulesSource } from "#client/transport";

/** Deals a game against bots. */
export const useSoloGame = (rules: RulesSource) =>
  useAction(async () => {
    const from = route.value.screen;
    const name = prefs.value.name || t("home.default_name");
    const table = { name, rules, bots: ["easy", "medium"], start: true };
    const code = await createRoom(table, { closed: true });
    // They may have moved on by the time that the game is ready.
    if (route.value.screen === from && !route.value.code) go(code);
  });
