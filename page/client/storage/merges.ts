// The other half of the registry: how each thing in a backup is checked, and how two copies merge.
// A merge gives the same whichever copy is ours, and however often it is done.

import { USUAL_PREFS, type Prefs } from "#ui/prefs";
import { overall } from "#ui/words/sums";
import { trimmed } from "../children";
import { doneIn } from "../homework";
import { mergeRules } from "../rules/house-rules";
import {
  areRules,
  isAttempt,
  isChild,
  isDay,
  isHostedHere,
  isPartyPlace,
  isResult,
  isScore,
  isScoreNote,
  isTablePlace,
  isTeacherPlace,
} from "./checks";
import { deletions } from "./deleted";
import type { BackedUpKey, Saved } from "./registry";
import {
  having,
  isFlag,
  isNumber,
  isObject,
  isText,
  isTime,
  listOf,
  tableOf,
  whole,
} from "./shapes";
import type { Child } from "./types";

export interface Check {
  is: (entry: unknown, key: string) => boolean | Promise<boolean>;
  /** If it is a collection, a damaged entry costs only that entry. */
  each?: "list" | "table";
}

interface Merging<T> extends Check {
  /** Without one there is room for one copy, and this browser keeps its own. */
  merge?: (own: T, theirs: T) => T;
  /** The user is told when their own copy was kept. */
  isNamed?: boolean;
}

/** The one that ranks highest, by each measure in turn. */
const best = <T>(copies: T[], ranks: (copy: T) => number[]) =>
  copies.reduce((one, other) => {
    const others = ranks(other);
    const ahead = ranks(one)
      .map((rank, place) => rank - others[place])
      .find(Boolean);
    return (ahead ? ahead > 0 : JSON.stringify(one) >= JSON.stringify(other)) ? one : other;
  });

/** One entry for each key, in their order. */
function union<T>(all: T[], keyOf: (entry: T) => string, merge: (copies: T[]) => T) {
  const copies: Map<string, T[]> = new Map();
  for (const entry of all) copies.set(keyOf(entry), [...(copies.get(keyOf(entry)) ?? []), entry]);
  return [...copies.keys()].sort().map((key) => merge(copies.get(key) ?? []));
}

function oneChild(copies: Child[]): Child {
  const { since, level, pinned, aim } = best(copies, (each) => [
    each.since,
    each.level,
    Number(each.pinned),
  ]);
  const faces = copies.map(({ name, look, dressed = 0 }) => ({ dressed, name, look }));
  const games = union(
    copies.flatMap((each) => each.games),
    ({ at, code }) => `${at} ${code}`,
    (games) => best(games, ({ marking }) => [overall(marking).asked, marking.slips.length]),
  ).sort((a, b) => a.at - b.at);
  const face = best(faces, ({ dressed }) => [dressed]);
  return {
    id: copies[0].id,
    ...face,
    level,
    pinned,
    since,
    ...(aim && { aim }),
    games: trimmed(games),
  };
}

function mergeChildren(own: Child[], theirs: Child[]) {
  const wanted = theirs.filter(({ id }) => !deletions().includes(id));
  return union([...own, ...wanted], ({ id }) => id, oneChild);
}

const keepingTheBest =
  <T>(ranks: (entry: T) => number[]) =>
  (own: Record<string, T>, theirs: Record<string, T>) => {
    const all = [...Object.entries(own), ...Object.entries(theirs)];
    const merge = (copies: [string, T][]) => best(copies, ([, entry]) => ranks(entry));
    return Object.fromEntries(union(all, ([name]) => name, merge));
  };

/** Takes another device's choices, wherever none has been made here. */
function mergePrefs(own: Partial<Prefs>, theirs: Partial<Prefs>) {
  const open = (Object.keys(USUAL_PREFS) as (keyof Prefs)[]).filter((key) => {
    const usual = USUAL_PREFS[key];
    return String(own[key] ?? usual) === String(usual) && typeof theirs[key] === typeof usual;
  });
  return { ...USUAL_PREFS, ...own, ...Object.fromEntries(open.map((key) => [key, theirs[key]])) };
}

export const MERGES: { [K in BackedUpKey]: Merging<Saved[K]> } = {
  prefs: {
    each: "table",
    is: (value) => isText(value) || isFlag(value) || listOf(isText)(value),
    merge: mergePrefs,
  },
  // The restore deals with these itself: it asks before deleting, and a place needs its room.
  deleted: { each: "list", is: isText },
  tickets: { each: "list", is: isTablePlace },
  teaching: { each: "list", is: isTeacherPlace },
  parties: { each: "list", is: isPartyPlace },
  hosted: { each: "list", is: isHostedHere },
  children: { each: "list", is: isChild, merge: mergeChildren },
  homework: {
    each: "list",
    is: isAttempt,
    merge: (own, theirs) =>
      union(
        [...own, ...theirs],
        ({ id }) => id,
        (copies) => best(copies, (each) => [doneIn(each), Number(Boolean(each.result))]),
      ),
  },
  // A try that was finished counts before one that was not, and then the earlier.
  days: {
    each: "table",
    is: isDay,
    merge: keepingTheBest(({ rounds, at }) => [rounds ? 1 : 0, -at]),
  },
  results: {
    each: "list",
    is: isResult,
    merge: (own, theirs) =>
      union(
        [...own, ...theirs],
        ({ id }) => id,
        (copies) => best(copies, ({ at }) => [at]),
      ),
  },
  "score-notes": { each: "table", is: isScoreNote, merge: keepingTheBest(({ at }) => [at]) },
  rivals: { each: "table", is: isTime, merge: keepingTheBest((at) => [-at]) },
  "house-rules": { each: "list", is: areRules, merge: mergeRules },
  "usual-rules": { is: areRules, isNamed: true },
  "draft-rules": { is: isObject, isNamed: true },
  "draft-rules-undo": { is: listOf(isObject) },
  "table-draft": { is: isObject },
  "table-draft-undo": { is: listOf(isObject) },
  "table-draft-of": { is: isText },
  "lives-stepping": { is: tableOf((value) => isText(value) || isNumber(value)) },
  score: { is: isScore, isNamed: true },
  "score-names": { is: listOf(isText) },
  "score-counting": { is: isFlag },
  "local-names": { is: listOf(isText) },
  "sums-table": { is: tableOf(isFlag) },
  lesson: { is: having({ minutes: whole(1, 120), table_size: whole(2, 4) }), isNamed: true },
};
