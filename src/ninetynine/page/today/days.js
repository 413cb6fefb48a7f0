// The first try at each day's deal, and the streak that they make. Days are the calendar's, not 24 hours.
import { recall, remember, useSaved } from "../lib/saved.js";

const DAY_MS = 24 * 3600 * 1000;

/**
 * @typedef {{code: string, at: number, offset: number, rounds?: boolean[]}} FirstTry
 *   `offset` is the time zone then, in minutes behind UTC. `rounds` says which were won, once it is over.
 * @typedef {Record<string, FirstTry>} Days
 */

/** @param {number} at @param {number} offset */
const dayAt = (at, offset) => new Date(at - offset * 60_000).toISOString().slice(0, 10);
/** @param {string} earlier @param {string} later */
const daysBetween = (earlier, later) => (Date.parse(later) - Date.parse(earlier)) / DAY_MS;

const hereAndNow = () => ({ at: Date.now(), offset: new Date().getTimezoneOffset() });
export const today = () => dayAt(hereAndNow().at, hereAndNow().offset);

/** @returns {Days} */
const days = () => recall("days", {});
export const useDays = () => useSaved("days", /** @type {Days} */ ({}))[0];

/** Only the first is noted. @param {string} day @param {string} code */
export const beginDay = (day, code) =>
  remember("days", { [day]: { code, ...hereAndNow() }, ...days() });

/** @param {string} day @param {string} code @param {boolean[]} rounds */
export function noteDay(day, code, rounds) {
  const first = days()[day];
  if (first?.code === code) remember("days", { ...days(), [day]: { rounds, ...first } });
}

/**
 * The days in a row that were played to the end: up to now, and at best. A date that was skipped only
 * by travelling east is no gap, and a day that is yet to come was played with a wrong clock.
 * @param {Days} all
 */
export function streakOf(all) {
  /** @param {[string, FirstTry]} last @param {string} day @param {number} at */
  const follows = ([lastDay, { offset }], day, at) =>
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
