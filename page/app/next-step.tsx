import { t } from "#ui/i18n";
import { useLazy, withParts } from "#ui/lazy";
import type { InGame } from "#client/session/state";
import { childAt } from "#client/tables";
import { StartButton } from "#game/lobby/start-button";

const loadAfterChallenge = () => withParts(import("#features/today/afterwards"), "today");
const loadAfterSums = () => withParts(import("#features/sums/next-game"), "sums");

/** What a table's results lead on to, which depends on the kind of game that it was. */
export function NextStep({ state }: { state: InGame }) {
  const { code, day, rival } = state.room;
  const [isChallenge, isChilds] = [Boolean(day || rival), Boolean(childAt(code))];
  const today = useLazy(loadAfterChallenge, isChallenge);
  const sums = useLazy(loadAfterSums, isChilds);
  if (isChallenge) return today && <today.Afterwards state={state} />;
  if (isChilds) return sums && <sums.NextGame state={state} />;
  return <StartButton state={state} label={t("results.rematch")} />;
}
