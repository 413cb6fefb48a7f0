// Each thing that a browser remembers and a backup carries: its shape, and how two copies merge.
// What is not here stays behind, such as a server's tokens, which are secret and of no use elsewhere.
import { checkRules } from "../host/host.js";
import { keepAll } from "../house-rules/kept.js";
import { deletions } from "../lib/deleted.js";
import { adoptPrefs } from "../lib/prefs.js";
import { recall, remember } from "../lib/saved.js";
import { trimmed } from "../sums/children.js";
import { SKILLS, overall } from "../sums/words.js";
import { isPassing } from "../words/refusals.js";
import {
  flag,
  having,
  listOf,
  maybe,
  number,
  object,
  tableOf,
  text,
  time,
  whole,
} from "./shapes.js";

/** @typedef {import("../sums/children.js").Child} Child */
/** @typedef {import("../today/days.js").FirstTry} FirstTry */
/**
 * @typedef {{is: (entry: any, key: string) => unknown, each?: "list" | "table",
 *   adopt?: (theirs: any) => unknown, isNamed?: boolean}} Saved
 *   With `each`, it is entries that are checked and merged. Without `adopt` there is room for one copy,
 *   and this browser keeps its own, which it says if the thing `isNamed`.
 */

const [level, tries] = [whole(1, 7), whole(0, 1e9)];
const sum = having({ left: number, right: number, total: number, sign: text, skill: text });
const marking = having({
  skills: (skills) =>
    tableOf(having({ asked: tries, right: tries }))(skills) &&
    Object.keys(skills).every((skill) => [...SKILLS, "special"].includes(skill)),
  slips: listOf(having({ sum, said: number })),
});
const child = having({
  ...{ id: text, name: text, level, pinned: flag, since: time, dressed: maybe(time) },
  look: having({ face: text, colour: text }),
  games: listOf(having({ code: text, at: time, level, marking })),
});
const firstTry = having({
  code: text,
  at: time,
  offset: whole(-1440, 1440),
  rounds: maybe(listOf(flag)),
});
const entries = listOf((entry) => text(entry) || Number.isInteger(entry));
const score = having({
  names: listOf(text),
  dealer: whole(0, 15),
  entries,
  undone: maybe(entries),
});

/** Rules that cannot be checked just now are not thereby damaged. @param {any} file */
const areRules = (file) =>
  object(file) &&
  checkRules(file).then(Boolean, (refusal) =>
    isPassing(refusal) ? Promise.reject(refusal) : false,
  );

/** The one that ranks highest, by each measure in turn. @template T @param {T[]} copies @param {(copy: T) => number[]} ranks */
const best = (copies, ranks) =>
  copies.reduce((one, other) => {
    const ahead = ranks(one)
      .map((rank, place) => rank - ranks(other)[place])
      .find(Boolean);
    return (ahead ? ahead > 0 : JSON.stringify(one) >= JSON.stringify(other)) ? one : other;
  });

/** One entry for each key, in their order. @template T @param {T[]} all @param {(entry: T) => string} keyOf @param {(copies: T[]) => T} merge */
function union(all, keyOf, merge) {
  /** @type {Map<string, T[]>} */
  const copies = new Map();
  for (const entry of all) copies.set(keyOf(entry), [...(copies.get(keyOf(entry)) ?? []), entry]);
  return [...copies.keys()].sort().map((key) => merge(copies.get(key) ?? []));
}

/** @param {Child[]} copies @returns {Child} */
function oneChild(copies) {
  const { since, level, pinned } = best(copies, (each) => [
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
  return { id: copies[0].id, ...face, level, pinned, since, games: trimmed(games) };
}

/** @param {Child[]} theirs */
function adoptChildren(theirs) {
  const all = [...recall("children", []), ...theirs.filter(({ id }) => !deletions().includes(id))];
  remember(
    "children",
    union(all, ({ id }) => id, oneChild),
  );
}

/** @template T @param {string} key @param {(entry: T) => number[]} ranks */
const keepingTheBest = (key, ranks) => (/** @type {Record<string, T>} */ theirs) => {
  const all = [recall(key, {}), theirs].flatMap((table) => Object.entries(table));
  const merge = (/** @type {[string, T][]} */ copies) => best(copies, ([, entry]) => ranks(entry));
  remember(key, Object.fromEntries(union(all, ([name]) => name, merge)));
};

/** @type {Record<string, Saved>} */
export const SAVED = {
  prefs: {
    each: "table",
    is: (value) => text(value) || flag(value) || listOf(text)(value),
    adopt: adoptPrefs,
  },
  children: { each: "list", is: child, adopt: adoptChildren },
  days: {
    each: "table",
    is: (entry, day) => /^\d{4}-\d\d-\d\d$/.test(day) && time(Date.parse(day)) && firstTry(entry),
    // A try that was finished counts before one that was not, and then the earlier.
    adopt: keepingTheBest("days", (/** @type {FirstTry} */ { rounds, at }) => [
      rounds ? 1 : 0,
      -at,
    ]),
  },
  rivals: {
    each: "table",
    is: time,
    adopt: keepingTheBest("rivals", (/** @type {number} */ at) => [-at]),
  },
  "house-rules": { each: "list", is: areRules, adopt: keepAll },
  "usual-rules": { is: areRules, isNamed: true },
  "draft-rules": { is: object, isNamed: true },
  "draft-rules-undo": { is: listOf(object) },
  "table-draft": { is: object },
  "table-draft-undo": { is: listOf(object) },
  "table-draft-of": { is: text },
  "lives-stepping": { is: tableOf((value) => text(value) || number(value)) },
  score: {
    is: (sheet) => score(sheet) && whole(2, 16)(sheet.names.length) && areRules(sheet.rules),
    isNamed: true,
  },
  "score-names": { is: listOf(text) },
  "score-counting": { is: flag },
  "local-names": { is: listOf(text) },
  "sums-table": { is: tableOf(flag) },
  lesson: { is: having({ minutes: whole(1, 120), table_size: whole(2, 4) }), isNamed: true },
};
