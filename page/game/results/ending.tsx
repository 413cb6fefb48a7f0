import { t } from "#ui/i18n";
import { wasGivenUp, type InGame } from "#client/session/state";
import { isShared, seated } from "../people";
import { Podium } from "./podium";

export function Ending({ state, impersonal }: { state: InGame; impersonal?: boolean }) {
  const { outcome } = state.room;
  if (!outcome) return null;
  const gaveUp = wasGivenUp(state.room);
  const players = seated(state).map((member) => ({
    ...member,
    reaction: state.reactions[member.id],
    ...(gaveUp && { wins: 0 }),
  }));
  const given = gaveUp && {
    winner: null,
    places: players.map((_, seat) => (seat === state.seat ? 2 : 1)),
  };
  return (
    <Podium
      outcome={{ ...outcome, ...given }}
      goal={state.sheet.goal}
      players={players}
      you={impersonal || isShared(state) ? null : state.seat}
      headline={gaveUp ? t("results.gave_up") : undefined}
    />
  );
}
