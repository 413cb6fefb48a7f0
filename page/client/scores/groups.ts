// Groups appear from who plays together.

import type { Result, ScoreNotes } from "../storage/types";

const EVENING_MS = 6 * 3600 * 1000;
const ALIKE = 0.5;

export interface Group {
  /** That of its first game. */
  id: string;
  /** If it has been given one. */
  name: string;
  people: string[];
  results: Result[];
}

interface Forming {
  isParty: boolean;
  results: Result[];
  /** How many of its games each person has come to. */
  played: Map<string, number>;
}

/** A name is noted against a game, so that it stays with whichever group has that game. */
export const nameAt = (game: string) => `name ${game}`;

/** A party's games are one occasion, whoever sat at each table. */
function occasionsIn(results: Result[]) {
  const occasions: Result[][] = [];
  let party: Result[] = [];
  for (const result of results) {
    const isSameParty = party.length && result.at - party[party.length - 1].at < EVENING_MS;
    if (result.kind !== "party") occasions.push([result]);
    else if (isSameParty) party.push(result);
    else occasions.push((party = [result]));
  }
  return occasions;
}

/** The share of these and of its regulars, who were in half of its games, that are both. */
function likeness(people: string[], { results, played }: Forming) {
  const isRegular = (name: string) => 2 * (played.get(name) ?? 0) >= results.length;
  const [shared, regulars] = [people.filter(isRegular), [...played.keys()].filter(isRegular)];
  return shared.length / (people.length + regulars.length - shared.length);
}

/** From results that come oldest first. The group that played last comes first. */
export function groupsIn(results: Result[], notes: ScoreNotes): Group[] {
  const groups: Forming[] = [];
  for (const occasion of occasionsIn(results)) {
    const people = [...new Set(occasion.flatMap((each) => each.people))];
    const isParty = occasion[0].kind === "party";
    const [likest] = groups
      .filter((each) => each.isParty === isParty && people.some((name) => each.played.has(name)))
      .map((group) => ({ group, likeness: likeness(people, group) }))
      .sort((a, b) => b.likeness - a.likeness);
    const isKnown = likest?.likeness >= ALIKE;
    if (!isKnown) groups.push({ isParty, results: [], played: new Map() });
    const { results, played } = isKnown ? likest.group : groups[groups.length - 1];
    results.push(...occasion);
    for (const name of people) played.set(name, (played.get(name) ?? 0) + occasion.length);
  }
  const named = groups.map(({ results, played }) => {
    const names = results.flatMap(({ id }) => notes[nameAt(id)] ?? []);
    const name = names.sort((a, b) => b.at - a.at)[0]?.says ?? "";
    return { id: results[0].id, name, people: [...played.keys()], results };
  });
  return named.sort((a, b) => latestOf(b).at - latestOf(a).at);
}

export const latestOf = ({ results }: Group) => results[results.length - 1];
