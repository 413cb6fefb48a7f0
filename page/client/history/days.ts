// The first try at each day's deal, and the streak that they make. Days are the calendar's, not 24
// hours.

import { recall, remember, useSaved } from "../storage/saved";
import type { Days, FirstTry } from "../storage/types";

const DAY_MS = 24 * 3600 * 1000;

const dayAt = (at: number, offset: number) =>
  new Date(at - offset * 60_000).toISOString().slice(0, 10);
const daysBetween = (earlier: string, later: string) =>
  (Date.parse(later) - Date.parse(earlier)) / DAY_MS;

const hereAndNow = () => ({ at: Date.now(), offset: new Date().getTimezoneOffset() });
export const today = () => dayAt(hereAndNow().at, hereAndNow().offset);

const days = (): Days => recall("days");
export const useDays = () => useSaved("days")[0];

/** Only the first is noted. */
export const beginDay = (day: string, code: string) =>
  remember("days", { [day]: { code, ...hereAndNow() }, ...days() });

export function noteDay(day: string, code: string, rounds: boolean[]) {
  const first = days()[day];
  if (first?.code === code) remember("days", { ...days(), [day]: { rounds, ...first } });
}

/**
 * The days in a row that were played to the end: up to now, and at best. A date that was skipped
 * only by travelling east is no gap, and a day that is yet to come was played with a wrong clock.
 */
export function streakOf(all: Days) {
  const follows = ([lastDay, { offset }]: [string, FirstTry], day: string, at: number) =>
    daysBetween(lastDay, day) <= 1 || daysBetween(lastDay, dayAt(at, offset)) <= 1;
  const played = Object.entries(all)
    .filter(([day, { rounds }]) => rounds && daysBetween(today(), day) <= 1)
    .sort(([a], [b]) => daysBetween(b, a));
  let [run, best] = [0, 0];
  played.forEach(([day, { at }], place) => {
    run = place && follows(played[place - 1], day, at) ? run + 1 : 1;
    best = Math.max(best, run);
  });
  const isAlive = run > 0 && follows(played[played.length - 1], today(), Date.now());
  return { now: isAlive ? run : 0, best };
}
