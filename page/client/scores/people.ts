// Who is who. Names that differ only in case or spacing are one person, and others can be joined.

import type { Result, ScoreNotes } from "../storage/types";

export const spellingOf = (name: string) =>
  name.normalize("NFKC").replace(/\s+/g, " ").replaceAll("’", "'").trim().toLowerCase();

export const sameAs = (name: string) => `same ${spellingOf(name)}`;

/** The spelling that this one leads to. Two phones may have joined a pair in opposite ways. */
function rootOf(spelling: string, notes: ScoreNotes) {
  const path = [spelling];
  for (;;) {
    const next = notes[sameAs(path[path.length - 1])]?.says;
    if (!next) return path[path.length - 1];
    if (path.includes(next)) return path.slice(path.indexOf(next)).sort()[0];
    path.push(next);
  }
}

/** The same results, oldest first, with one name for each person: the latest way it was typed. */
export function withOneNameEach(results: Result[], notes: ScoreNotes) {
  const inOrder = [...results].sort((a, b) => a.at - b.at || a.id.localeCompare(b.id));
  const typed = new Map(inOrder.flatMap(({ people }) => people.map((n) => [spellingOf(n), n])));
  const shown: Map<string, string> = new Map();
  const nameOf = (name: string) => {
    const root = rootOf(spellingOf(name), notes);
    if (!shown.has(root)) shown.set(root, typed.get(root) ?? name);
    return shown.get(root) as string;
  };
  return {
    results: inOrder.map((each) => ({
      ...each,
      people: [...new Set(each.people.map(nameOf))],
      winner: each.winner && nameOf(each.winner),
    })),
    /** Each spelling that has been joined to another. */
    joined: [...typed.values()].flatMap((name) =>
      nameOf(name) === name ? [] : { name, to: nameOf(name) },
    ),
  };
}
