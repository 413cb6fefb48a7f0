// The rules being edited. They are remembered, and so is the way back to each earlier version.

import { useReducer, useRef, useState } from "preact/hooks";
import type { Checked, RuleFile, Sheet } from "#protocol";
import { isTemporary, type Refusal } from "#ui/refusal";
import { checkRules } from "#client/host";
import { sameRules } from "#client/rules/usual";
import { recall, remember, useSaved } from "#client/storage/saved";
import type { RulesSource } from "#client/transport";

const MOST_UNDOS = 50;
const MOST_JOKERS = 4;

export type DraftKey = "draft-rules" | "table-draft";

/** A rule file that says everything, so that any one thing can be changed. */
export interface FullRules extends RuleFile, Pick<Sheet, "lives" | "big_table_lives" | "jokers"> {
  deck: Record<string, number>;
  cards: Record<string, string>;
  totals: Record<string, string>;
}
export function spelledOut(sheet: Checked): FullRules {
  const cards = sheet.groups.flatMap((group) => group.cards.map((card, n) => ({ card, group, n })));
  const listed = cards.filter(({ card }) => card !== "JOKER" || !sheet.jokers);
  const { lives, big_table_lives, jokers } = sheet;
  return {
    lives,
    big_table_lives,
    jokers,
    ...Object.fromEntries(sheet.controls.map(({ key }) => [key, sheet[key as keyof Sheet]])),
    name: sheet.altered || sheet.name === sheet.preset ? "" : sheet.file.name,
    deck: Object.fromEntries(listed.map(({ card, group, n }) => [card, group.copies[n]])),
    cards: Object.fromEntries(cards.map(({ card, group }) => [card, group.effect])),
    totals: Object.fromEntries(sheet.totals.map(({ key, value }) => [key, value])),
  };
}

export function setCards(file: FullRules, cards: string[], effect: string, copies?: number) {
  for (const card of cards) {
    if (card === "JOKER" && file.jokers && (copies ?? 0) <= MOST_JOKERS) {
      file.cards.JOKER = effect;
      setJokers(file, copies ?? file.jokers);
      continue;
    }
    // The setting is for the standard deck. A deck of one's own lists its jokers itself.
    if (file.jokers && copies !== undefined) [file.deck.JOKER, file.jokers] = [file.jokers, 0];
    file.cards[card] = effect;
    file.deck[card] = copies ?? file.deck[card];
    if (copies === 0) for (const table of [file.cards, file.deck]) delete table[card];
  }
}

function setJokers(file: FullRules, jokers: number) {
  const { JOKER = "=limit", ...others } = file.cards;
  return Object.assign(file, { jokers, cards: jokers ? { ...others, JOKER } : others });
}

/**
 * Lives at a big table follow the lives, unless they were set apart and still fit. That is judged
 * from where the stepping began, so stepping back again puts both back.
 */
function atBigTable(file: FullRules, number: number) {
  const stepping = recall("lives-stepping");
  const now = { lives: file.lives, big: file.big_table_lives };
  const goesOn = stepping.reached === `${now.lives} ${now.big}`;
  const { lives, big } = goesOn ? stepping : now;
  const next = big === lives || (number < lives && number < big) ? number : big;
  remember("lives-stepping", { reached: `${number} ${next}`, lives, big });
  return next;
}

function setSetting(file: FullRules, key: string, value: unknown) {
  if (key === "lives") file.big_table_lives = atBigTable(file, Number(value));
  if (key === "jokers") setJokers(file, Number(value));
  else file[key] = value;
}

const classicUnlessTemporary = (refusal: Refusal) =>
  isTemporary(refusal) ? Promise.reject(refusal) : checkRules("classic");

async function edited(current: Checked, edit: (file: FullRules) => unknown): Promise<Checked> {
  const [before, file] = [spelledOut(current), spelledOut(current)];
  edit(file);
  if (sameRules(before, file)) return current;
  const next = await checkRules(file);
  // A warning about a line as it was typed stands until its cards are changed.
  const isLeft = (card: string) => file.cards[card] === before.cards[card];
  const standing = current.doubts.filter(({ cards }) => cards?.every(isLeft));
  return { ...next, doubts: [...standing, ...next.doubts] };
}

/**
 * Changes queue up, so that quick taps build on each other. A setting is `held` from its first
 * keystroke until the host has accepted or refused it, and goes ahead of any later change.
 */
export function useDraft(
  { key, opening }: { key: DraftKey; opening: RulesSource },
  onRefused: (refusal: Refusal) => void,
) {
  const [sheet, setSheet] = useState<Checked | null>(null);
  const [queued, count] = useReducer((sum: number, change: number) => sum + change, 0);
  const latest = useRef<Promise<Checked | null>>(Promise.resolve(null));
  const [undoKey, heldKey] = [`${key}-undo`, `${key}-held`] as const;
  const [undos, setUndos] = useSaved(undoKey);
  const [held, setHeld] = useSaved(heldKey);
  const earlier = () => recall(undoKey);
  const heldNow = () => recall(heldKey);

  function enqueue(step: (sheet: Checked | null) => Promise<Checked>) {
    const before = latest.current;
    const after = before.then(step).then((next) => {
      const replaced = recall(key) ?? next.file;
      if (!sameRules(replaced, next.file)) setUndos([...earlier(), replaced].slice(-MOST_UNDOS));
      remember(key, next.file);
      setSheet(next);
      return next;
    });
    count(1);
    latest.current = after.catch(() => before).finally(() => count(-1));
    return after;
  }
  async function withHeld(name: string, sheet: Checked | null) {
    const current = sheet ?? (await checkRules(opening).catch(classicUnlessTemporary));
    const value = heldNow()[name];
    if (value === undefined) return current;
    const next = await edited(current, (file) => setSetting(file, name, value)).catch((refusal) => {
      if (isTemporary(refusal)) throw refusal;
      onRefused(refusal);
      return current;
    });
    const { [name]: newest, ...others } = heldNow();
    if (newest === value) setHeld(others);
    return next;
  }
  function advance(step: (sheet: Checked | null) => Promise<Checked>) {
    const sending = Object.keys(heldNow()).map((name) => enqueue((now) => withHeld(name, now)));
    const sent = Promise.all(sending);
    sent.catch(() => {}); // The step reports it, in its turn.
    return enqueue((current) => sent.then(() => step(current)));
  }
  const change = (edit: (file: FullRules) => unknown) =>
    advance((current) => edited(current as Checked, edit));
  const undo = () =>
    advance(async (current) => {
      const file = earlier().pop();
      const back = file ? await checkRules(file) : (current as Checked);
      setUndos(earlier().slice(0, -1));
      remember(key, back.file);
      return back;
    });
  const hold = (name: string, value: unknown) => setHeld({ ...heldNow(), [name]: value });
  /** The rules once every change so far has been checked. */
  const settled = () => advance(async (current) => current ?? checkRules(opening));
  /** Whether `sheet` lacks a change that the screen already shows. */
  const isBehind = queued > 0 || Object.keys(held).length > 0;
  return { sheet, isBehind, held, hold, advance, change, undo: undos.length > 0 && undo, settled };
}

/**
 * What the editor opens on: the draft, unless it was of another table or of rules since replaced.
 * `start` is that table's rules.
 */
export function draftFor(code?: string, start?: RuleFile): { key: DraftKey; opening: RulesSource } {
  if (!code || !start) return { key: "draft-rules", opening: recall("draft-rules") ?? "classic" };
  const of = JSON.stringify([code, start]);
  const goesOn = recall("table-draft-of") === of;
  if (!goesOn)
    for (const part of ["held", "card", "line"] as const) remember(`table-draft-${part}`, null);
  remember("table-draft-of", of);
  return { key: "table-draft", opening: goesOn ? (recall("table-draft") ?? start) : start };
}
