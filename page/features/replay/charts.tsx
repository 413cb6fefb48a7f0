import type { Moment } from "#protocol";
import { t } from "#ui/i18n";
import { numeral } from "#ui/words";
import type { Game } from "./steps";

const [WIDTH, HEIGHT] = [200, 80];

/** The total after each move of each round. */
function roundsOf(moments: Moment[]) {
  const rounds: {
    points: { place: number; total: number }[];
    folds: { step: number; seat: number }[];
  }[] = [];
  moments.forEach(({ events }, place) => {
    for (const event of events) {
      const round = rounds[rounds.length - 1];
      if (event.type === "dealt") rounds.push({ points: [{ place, total: 0 }], folds: [] });
      else if (event.type === "turned") round.points[0].total = event.total ?? 0;
      else if (event.type === "played") round.points.push({ place, total: event.total });
      else if (event.type === "folded")
        round.folds.push({ step: round.points.length - 1, seat: event.seat });
    }
  });
  return rounds;
}

interface RoundChartsProps {
  game: Game;
  place: number;
  onShow: (place: number) => void;
}

export function RoundCharts({
  game: { moments, players, sheet },
  place,
  onShow,
}: RoundChartsProps) {
  return (
    <div class="charts">
      {roundsOf(moments).map(({ points, folds }, index) => {
        const lowest = points.reduce((low, { total }) => Math.min(low, total), 0);
        const at = (step: number) => ({
          cx: (WIDTH * step) / Math.max(1, points.length - 1),
          cy: (HEIGHT * (sheet.limit - points[step].total)) / (sheet.limit - lowest),
        });
        const line = points.map((_, step) => `${at(step).cx},${at(step).cy}`).join(" ");
        const now = moments[place].round === index + 1;
        const reached = points.filter((point) => point.place <= place).length - 1;
        const stuck = folds[0] && {
          name: players[folds[0].seat].name,
          total: numeral(points[folds[0].step].total),
        };
        return (
          <button class="chart" aria-current={now} onClick={() => onShow(points[0].place)}>
            <b>{t("board.round", { round: index + 1 })}</b>
            <svg viewBox={`-6 -8 ${WIDTH + 12} ${HEIGHT + 14}`} aria-hidden="true">
              <path class="chart-limit" d={`M0 0H${WIDTH}`} />
              <text y="17">{sheet.limit}</text>
              <polygon points={`0,${HEIGHT} ${line} ${WIDTH},${HEIGHT}`} />
              <polyline points={line} />
              {folds.map(({ step }) => (
                <circle class="chart-fold" r="4" {...at(step)} />
              ))}
              {now && <circle class="chart-now" r="5" {...at(reached)} />}
            </svg>
            <small>{stuck && t("event.stuck", stuck)}</small>
          </button>
        );
      })}
    </div>
  );
}
