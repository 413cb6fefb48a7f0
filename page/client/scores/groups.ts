// Groups appear from who plays together.

import type { Result, ScoreNotes } from "../storage/types";

const EVENING_MS = 6 * 3600 * 1000;

export interface Group {
  /** That of its first game. */
  id: string;
  /** If it has been given one. */
  name: string;
  people: string[];
  results: Result[];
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

/** The likest of those that most of these people are in already. */
function groupFor(people: string[], groups: Group[]) {
  const shared = (group: Group) => people.filter((each) => group.people.includes(each)).length;
  const likeness = (group: Group) =>
    shared(group) / (group.people.length + people.length - shared(group));
  return groups
    .filter((group) => 2 * shared(group) > people.length)
    .sort((a, b) => likeness(b) - likeness(a))[0];
}

/** From results that come oldest first. The group that played last comes first. */
export function groupsIn(results: Result[], notes: ScoreNotes) {
  const groups: Group[] = [];
  for (const occasion of occasionsIn(results)) {
    const people = [...new Set(occasion.flatMap((each) => each.people))];
    const known = groupFor(people, groups);
    const group = known ?? { id: occasion[0].id, name: "", people: [], results: [] };
    if (!known) groups.push(group);
    group.people = [...new Set([...group.people, ...people])];
    group.results.push(...occasion);
  }
  for (const group of groups) {
    group.results.sort((a, b) => a.at - b.at);
    const names = group.results.flatMap(({ id }) => notes[nameAt(id)] ?? []);
    group.name = names.sort((a, b) => b.at - a.at)[0]?.says ?? "";
  }
  return groups.sort((a, b) => latestOf(b).at - latestOf(a).at);
}

export const latestOf = ({ results }: Group) => results[results.length - 1];
