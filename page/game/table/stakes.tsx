// What a card would cost or earn, shown on it before it is played.

import type { Move } from "#protocol";
import { clauses, t } from "#ui/i18n";
import { consequencesOf, numeral, stakesWords, toneOf } from "#ui/words";

const MOST_SHOWN = 2;

/**
 * The ways of playing one card that something comes of, best first. Each names its total unless all
 * of the card's ways are alike.
 */
function staked(moves: Move[]) {
  const byStakes = new Map(moves.map((move) => [JSON.stringify(move.stakes), move]));
  return [...byStakes.values()]
    .flatMap(({ stakes, total }) =>
      stakes ? [{ stakes, total: byStakes.size > 1 && numeral(total) }] : [],
    )
    .sort((a, b) => toneOf(b.stakes).localeCompare(toneOf(a.stakes)))
    .slice(0, MOST_SHOWN);
}

export const stakedWords = (moves: Move[]) =>
  clauses(
    staked(moves).map(({ stakes, total }) => {
      const what = stakesWords(stakes, "yours");
      return total ? t("hand.staked", { total, what }) : what;
    }),
  );

export const StakeTags = ({ moves }: { moves: Move[] }) => (
  <span class="stakes" aria-hidden="true">
    {staked(moves).map(({ stakes, total }) => (
      <span class={toneOf(stakes)}>
        {total && <b>{total}</b>}
        {consequencesOf(stakes).map((key) => (
          <span>{t(`tag.${key}`, { size: stakes[key] })}</span>
        ))}
      </span>
    ))}
  </span>
);
