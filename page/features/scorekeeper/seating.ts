// Who sits where, as people come and go.

import { lookAt } from "#ui/faces";
import type { SavedScore } from "#client/storage/types";
import type { Sitter } from "#game/table/types";

/** After so many of its entries; by default, all. */
export function namesIn({ names, entries }: SavedScore, count = entries.length) {
  const now = [...names];
  for (const entry of entries.slice(0, count)) {
    if (typeof entry !== "object") continue;
    if (entry.type === "joins") now.splice(entry.seat, 0, entry.name);
    else now.splice(entry.seat, 1);
  }
  return now;
}

/** Those who have left too, in the order in which they came. */
const everyoneIn = ({ names, entries }: SavedScore) => [
  ...new Set([...names, ...entries.flatMap((each) => (typeof each === "object" ? each.name : []))]),
];

/** Those who were there for at least one card or stuck hand, or for the end. */
export function playersIn(score: SavedScore) {
  const { entries } = score;
  const isFirstPlay = (place: number) =>
    typeof entries[place] !== "object" && (!place || typeof entries[place - 1] === "object");
  const seatings = [...entries.keys()].filter(isFirstPlay).map((place) => namesIn(score, place));
  return [...new Set([...seatings.flat(), ...namesIn(score)])];
}

/** Each keeps their face when the seats move up. */
export const sittersIn = (score: SavedScore, count?: number): Sitter[] =>
  namesIn(score, count).map((name) => ({ name, ...lookAt(everyoneIn(score).indexOf(name)) }));

/** The next game is for whoever is left, and its first deal moves on. */
export function nextGame(score: SavedScore) {
  const { names: before, dealer } = score;
  const names = namesIn(score);
  const inTurn = [...before.slice(dealer + 1), ...before];
  const next = inTurn.find((name) => names.includes(name)) ?? names[0];
  return { names, dealer: names.indexOf(next), entries: [], undone: [] };
}
