// Wins, the crown and head to head, from results that come oldest first.

import type { Result, ScoreNotes } from "../storage/types";

export const PERIODS = ["tonight", "month", "year", "ever"] as const;
export type Period = (typeof PERIODS)[number];

/** An evening that runs past midnight is still tonight. */
const DAY_BEGINS = 5;
const CLOCKS_DIFFER_MS = 24 * 3600 * 1000;

export function startOf(period: Period, now = new Date()) {
  const [year, month] = [now.getFullYear(), now.getMonth()];
  const day = now.getDate() - Number(now.getHours() < DAY_BEGINS);
  const starts = {
    tonight: new Date(year, month, day, DAY_BEGINS),
    month: new Date(year, month),
    year: new Date(year, 0),
    ever: -Infinity,
  };
  return Number(starts[period]);
}

export const struckOut = (game: string) => `struck ${game}`;

export const isStruck = ({ id }: Result, notes: ScoreNotes) => Boolean(notes[struckOut(id)]?.says);

export const counted = (results: Result[], notes: ScoreNotes, period: Period = "ever") => {
  const since = startOf(period);
  // One that is dated later was played by a wrong clock.
  const until = period === "ever" ? Infinity : Date.now() + CLOCKS_DIFFER_MS;
  const isThen = ({ at }: Result) => at >= since && at < until;
  return results.filter((each) => isThen(each) && !each.stopped && !isStruck(each, notes));
};

export interface Standing {
  name: string;
  wins: number;
  games: number;
}

/** The crown goes to the most wins, and stays with its holder until they are passed. */
export function standingsIn(results: Result[]) {
  const byName: Map<string, Standing> = new Map();
  let crowned: Standing | undefined;
  for (const { people, winner } of results) {
    for (const name of people) {
      const own = byName.get(name) ?? { name, wins: 0, games: 0 };
      byName.set(name, own);
      own.games++;
      if (name === winner && ++own.wins > (crowned?.wins ?? 0)) crowned = own;
    }
  }
  const rows = [...byName.values()].sort(
    (a, b) =>
      b.wins - a.wins ||
      Number(b === crowned) - Number(a === crowned) ||
      a.games - b.games ||
      a.name.localeCompare(b.name),
  );
  return { rows, crown: crowned?.name };
}

/** Over the games that both were in. */
export function headToHead(results: Result[], name: string, other: string) {
  const both = results.filter(({ people }) => people.includes(name) && people.includes(other));
  const winsOf = (who: string) => both.filter(({ winner }) => winner === who).length;
  return { name, other, own: winsOf(name), theirs: winsOf(other), games: both.length };
}

const gap = ({ own, theirs, games }: ReturnType<typeof headToHead>) =>
  Math.abs(own - theirs) / games;

/** What one game changed: its winner against their closest rival in it, and perhaps the crown. */
export function changedBy(id: string, results: Result[]) {
  const soFar = results.slice(0, results.findIndex((each) => each.id === id) + 1);
  const { winner, people = [] } = soFar[soFar.length - 1] ?? {};
  if (!winner || people.length < 2) return null;
  const [closest] = people
    .filter((each) => each !== winner)
    .map((each) => headToHead(soFar, winner, each))
    .sort((a, b) => gap(a) - gap(b) || b.games - a.games);
  const [before, after] = [standingsIn(soFar.slice(0, -1)).crown, standingsIn(soFar).crown];
  return { ...closest, takesCrown: before !== undefined && before !== after };
}
