// Every game between people that this browser knows of: from its history, and those kept beside it.

import { useMemo } from "preact/hooks";
import { groupsIn } from "./groups";
import { withOneNameEach } from "./people";
import type { GameRecord } from "../history/collect";
import { isBetweenPeople, useGames, type SavedGame } from "../history/games";
import { deletions } from "../storage/deleted";
import { recall, remember, useSaved } from "../storage/saved";
import type { Result } from "../storage/types";

/** By id. Years of records are slow to read again. */
const botsIn: Map<string, boolean[]> = new Map();

function resultOf({ id, at, kind, rules, names, winner, stopped, record }: SavedGame): Result {
  const read = () => (JSON.parse(record) as GameRecord).players.map(({ bot }) => Boolean(bot));
  const bots = botsIn.get(id) ?? read();
  botsIn.set(id, bots);
  return {
    id,
    at,
    kind: kind === "party" ? kind : "table",
    people: names.filter((_, seat) => !bots[seat]),
    winner: winner === null || bots[winner] ? null : names[winner],
    stopped: stopped && kind !== "party",
    rules,
  };
}

export const resultsIn = (games: SavedGame[]) =>
  games
    .filter(isBetweenPeople)
    .map(resultOf)
    .filter(({ people }) => people.length > 1);

/** Each once, however it came. */
export function allResults(games: SavedGame[]) {
  const deleted = new Set(deletions());
  const both = [...recall("results"), ...resultsIn(games)].filter(({ id }) => !deleted.has(id));
  return [...new Map(both.map((each) => [each.id, each])).values()];
}

/** It takes the place of any with that id. With none, that game turns out not to be over. */
export function keepResult(id: string, result: Omit<Result, "id" | "at"> | null) {
  const all = recall("results");
  const known = all.find((each) => each.id === id);
  // A copy may have gone to another phone already, and this is to outrank it.
  const kept = result ? { ...result, id, at: known?.at } : known && { ...known, stopped: true };
  if (!kept || JSON.stringify(known) === JSON.stringify(kept)) return;
  const at = Math.max(Date.now(), (known?.at ?? 0) + 1);
  remember("results", [...all.filter((each) => each !== known), { ...kept, at }]);
  remember("has-scores", true);
}

/** An empty note takes back what was said. */
export function note(about: string, says: string) {
  const notes = recall("score-notes");
  const at = Math.max(Date.now(), (notes[about]?.at ?? 0) + 1);
  remember("score-notes", { ...notes, [about]: { at, says } });
}

export function useScores() {
  const { value: games, error, retry } = useGames();
  const [[kept], [notes]] = [useSaved("results"), useSaved("score-notes")];
  const scores = useMemo(() => {
    const { results, joined } = withOneNameEach(allResults(games ?? []), notes);
    return { results, joined, notes, groups: groupsIn(results, notes), games: games ?? [] };
  }, [games, JSON.stringify([kept, notes])]);
  return { ...scores, isReady: Boolean(games || error), error, retry };
}

export type Scores = ReturnType<typeof useScores>;
