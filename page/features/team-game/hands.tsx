// The teams' open hands: everyone's along the top, and the one on turn large enough to choose from.

import type { OpenGame } from "#protocol";
import { Card } from "#ui/cards";
import { classes } from "#ui/dom";
import { Face } from "#ui/faces";
import { t } from "#ui/i18n";
import { moveWords, numeral } from "#ui/words";
import { teamName, TEAMS } from "./teams";

const pointsWords = (points: number, goal: number) =>
  points < goal ? t("teams.points", { points, goal }) : numeral(points);

export const Teams = ({ open: { view, hands, sheet } }: { open: OpenGame }) => (
  <ul class="board-teams">
    {hands.map((hand, seat) => (
      <li class={classes(seat === view.turn && "is-up")} aria-current={seat === view.turn}>
        <Face of={TEAMS[seat]} />
        <p>
          {teamName(seat)} <b>{pointsWords(view.points[seat], sheet.goal ?? 0)}</b>
        </p>
        <div class="small-hand">
          {hand.map((card) => (
            <Card card={card} sheet={sheet} named />
          ))}
        </div>
      </li>
    ))}
  </ul>
);

interface ChoicesProps {
  open: OpenGame;
  chosen: number;
  onChoose: (way: number) => void;
}

/** A card with two uses is there twice, and one that does not fit is dimmed. */
export function Choices({ open: { ways, view, sheet }, chosen, onChoose }: ChoicesProps) {
  const barred = view.hand.filter((card) => !ways.some(({ move }) => move.card === card));
  return (
    <div class="board-choices">
      {ways.map(
        ({ move }, place) =>
          move.card && (
            <button
              class={classes(place === chosen && "chosen")}
              aria-current={place === chosen}
              onClick={() => onChoose(place)}
            >
              <Card card={move.card} sheet={sheet} />
              {move.move !== move.card && <b aria-hidden="true">{numeral(move.amount ?? "")}</b>}
              <span class="unseen">{moveWords(move, [], sheet)}</span>
            </button>
          ),
      )}
      {barred.map((card) => (
        <span class="barred">
          <Card card={card} sheet={sheet} />
        </span>
      ))}
    </div>
  );
}
