import { t } from "#ui/i18n";
import { useLazy, withParts } from "#ui/lazy";
import { useAttempts } from "#client/homework";
import { isChallenge, type InGame } from "#client/session/state";
import { childAt } from "#client/tables";
import { StartButton } from "#game/lobby/start-button";

const loadAfterChallenge = () => withParts(import("#features/today/afterwards"), "today");
const loadAfterSums = () => withParts(import("#features/sums/next-game"), "sums");
const loadHomework = () => withParts(import("#features/homework/homework"), "sums");

/** What a table's results lead on to, which depends on the kind of game that it was. */
export function NextStep({ state }: { state: InGame }) {
  const { code } = state.room;
  const isChilds = Boolean(childAt(code));
  const today = useLazy(loadAfterChallenge, isChallenge(state.room));
  const attempt = useAttempts().find(({ id }) => id === childAt(code));
  const sums = useLazy(loadAfterSums, isChilds && !attempt);
  const homework = useLazy(loadHomework, Boolean(attempt));
  if (attempt) return homework && <homework.CarryOn attempt={attempt} />;
  if (isChallenge(state.room)) return today && <today.Afterwards state={state} />;
  if (isChilds) return sums && <sums.NextGame state={state} />;
  return <StartButton state={state} label={t("results.rematch")} />;
}
