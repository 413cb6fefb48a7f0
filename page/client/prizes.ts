// Felts and card backs. Nothing about them is stored: each is won by what the history shows.

import { overall } from "#ui/words/sums";
import { streakOf, useDays } from "./history/days";
import { contests, useGames, winningRuns } from "./history/games";
import { useChildren } from "./children";
import { countIn, useAttempts } from "./homework";
import { useSaved } from "./storage/saved";

/** Stars from Sums, rivals beaten, days in a row of the daily deal, and wins in a row. */
type Measure = "stars" | "rivals" | "days" | "wins";

export interface Prize {
  kind: "felt" | "back";
  name: string;
  measure: Measure;
  needs: number;
}

export const PRIZES: Prize[] = [
  { kind: "felt", name: "sea", measure: "stars", needs: 25 },
  { kind: "felt", name: "berry", measure: "rivals", needs: 3 },
  { kind: "felt", name: "night", measure: "days", needs: 7 },
  { kind: "felt", name: "autumn", measure: "wins", needs: 4 },
  { kind: "felt", name: "jungle", measure: "stars", needs: 500 },
  { kind: "felt", name: "royal", measure: "rivals", needs: 12 },
  { kind: "back", name: "bolt", measure: "rivals", needs: 1 },
  { kind: "back", name: "fish", measure: "wins", needs: 2 },
  { kind: "back", name: "sun", measure: "days", needs: 3 },
  { kind: "back", name: "rocket", measure: "stars", needs: 150 },
  { kind: "back", name: "crown", measure: "rivals", needs: 7 },
  { kind: "back", name: "rainbow", measure: "days", needs: 30 },
];

export function usePrizes() {
  const [children, homework, days] = [useChildren(), useAttempts(), useDays()];
  const [[rivals], { value: games = [] }] = [useSaved("rivals"), useGames()];
  const counts = [
    ...children.flatMap((child) => child.games.map(({ marking }) => overall(marking))),
    ...homework.map(countIn),
  ];
  const reached: Record<Measure, number> = {
    stars: counts.reduce((sum, { right }) => sum + right, 0),
    rivals: Object.keys(rivals).length,
    days: streakOf(days).best,
    wins: winningRuns(contests(games)).best,
  };
  return { reached, won: PRIZES.filter(({ measure, needs }) => reached[measure] >= needs) };
}
