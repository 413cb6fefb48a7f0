import { go, route } from "#ui/browser/route";
import { useAction } from "#ui/hooks";
import { t } from "#ui/i18n";
import { prefs } from "#ui/prefs";
import { createRoom } from "#client/tables";
import type { RulesSource } from "#client/transport";

export const OPPONENTS = {
  easy: ["easy", "easy"],
  mixed: ["easy", "medium"],
  medium: ["medium", "medium"],
  hard: ["hard", "hard"],
};
export type Difficulty = keyof typeof OPPONENTS;

/** Deals a game against bots. */
export async function dealAlone(rules: RulesSource) {
  const from = route.value.screen;
  const name = prefs.value.name || t("home.default_name");
  const bots = OPPONENTS[prefs.value.bots as Difficulty] ?? OPPONENTS.mixed;
  const code = await createRoom({ name, rules, bots, start: true }, { closed: true });
  // They may have moved on by the time that the game is ready.
  if (route.value.screen === from && !route.value.code) go(code);
}

export const useSoloGame = (rules: RulesSource) => useAction(() => dealAlone(rules));
