// The rules being edited. They are remembered, and so is the way back to each earlier version.
import { checkRules } from "../host/host.js";
import { recall, remember, useSaved } from "../lib/saved.js";
import { useRef, useState } from "../lib/ui.js";
import { isPassing } from "../words/refusals.js";
import { sameRules } from "./library.js";

const MOST_UNDOS = 50;
const MOST_JOKERS = 4;

/** A rule file that says everything, so that any one thing can be changed. @param {Checked} sheet @returns {RuleFile} */
export function spelledOut(sheet) {
  const cards = sheet.groups.flatMap((group) => group.cards.map((card, n) => ({ card, group, n })));
  const listed = cards.filter(({ card }) => card !== "JOKER" || !sheet.jokers);
  return {
    ...Object.fromEntries(
      sheet.controls.map(({ key }) => [key, sheet[/** @type {keyof Sheet} */ (key)]]),
    ),
    name: sheet.altered || sheet.name === sheet.preset ? "" : sheet.file.name,
    deck: Object.fromEntries(listed.map(({ card, group, n }) => [card, group.copies[n]])),
    cards: Object.fromEntries(cards.map(({ card, group }) => [card, group.effect])),
    totals: Object.fromEntries(sheet.totals.map(({ key, value }) => [key, value])),
  };
}

/** @param {RuleFile} file @param {string[]} cards @param {string} effect @param {number} [copies] */
export function setCards(file, cards, effect, copies) {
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

/** @param {RuleFile} file @param {number} jokers */
function setJokers(file, jokers) {
  const { JOKER = "=limit", ...others } = file.cards;
  return Object.assign(file, { jokers, cards: jokers ? { ...others, JOKER } : others });
}

/**
 * Lives at a big table follow the lives, unless they were set apart and still fit. That is judged
 * from where the stepping began, so stepping back again puts both back.
 * @param {RuleFile} file @param {number} number
 */
function atBigTable(file, number) {
  const stepping = recall("lives-stepping", { reached: "", lives: 0, big: 0 });
  const now = { lives: file.lives, big: file.big_table_lives };
  const goesOn = stepping.reached === `${now.lives} ${now.big}`;
  const { lives, big } = goesOn ? stepping : now;
  const next = big === lives || (number < lives && number < big) ? number : big;
  remember("lives-stepping", { reached: `${number} ${next}`, lives, big });
  return next;
}

/** @param {RuleFile} file @param {string} key @param {any} value */
function setSetting(file, key, value) {
  if (key === "lives") file.big_table_lives = atBigTable(file, value);
  if (key === "jokers") setJokers(file, value);
  else file[key] = value;
}

/** @param {Refusal} refusal */
const classicUnlessPassing = (refusal) =>
  isPassing(refusal) ? Promise.reject(refusal) : checkRules("classic");

/** @param {Checked} current @param {(file: RuleFile) => unknown} edit @returns {Promise<Checked>} */
async function edited(current, edit) {
  const [before, file] = [spelledOut(current), spelledOut(current)];
  edit(file);
  if (sameRules(before, file)) return current;
  const next = await checkRules(file);
  // A warning about a line as it was typed stands until its cards are changed.
  const isLeft = (/** @type {string} */ card) => file.cards[card] === before.cards[card];
  const standing = current.doubts.filter(({ cards }) => cards?.every(isLeft));
  return { ...next, doubts: [...standing, ...next.doubts] };
}

/**
 * Changes queue up, so that quick taps build on each other. A setting is `held` from its first
 * keystroke until the host has accepted or refused it, and goes ahead of any later change.
 * @param {{key: string, opening: RulesSource}} draft @param {(refusal: Refusal) => void} onRefused of a held setting
 */
export function useDraft({ key, opening }, onRefused) {
  const [sheet, setSheet] = useState(/** @type {Checked | null} */ (null));
  const latest = useRef(/** @type {Promise<Checked | null>} */ (Promise.resolve(null)));
  const [undoKey, heldKey] = [`${key}-undo`, `${key}-held`];
  const [undos, setUndos] = useSaved(undoKey, /** @type {RuleFile[]} */ ([]));
  const [held, setHeld] = useSaved(heldKey, /** @type {RuleFile} */ ({}));
  const earlier = () => recall(undoKey, /** @type {RuleFile[]} */ ([]));
  const heldNow = () => recall(heldKey, /** @type {RuleFile} */ ({}));

  /** @param {(sheet: Checked | null) => Promise<Checked>} step */
  function enqueue(step) {
    const before = latest.current;
    const after = before.then(step).then((next) => {
      const replaced = recall(key, next.file);
      if (!sameRules(replaced, next.file)) setUndos([...earlier(), replaced].slice(-MOST_UNDOS));
      remember(key, next.file);
      setSheet(next);
      return next;
    });
    latest.current = after.catch(() => before);
    return after;
  }
  /** @param {string} name @param {Checked | null} sheet */
  async function withHeld(name, sheet) {
    const current = sheet ?? (await checkRules(opening).catch(classicUnlessPassing));
    const value = heldNow()[name];
    if (value === undefined) return current;
    const next = await edited(current, (file) => setSetting(file, name, value)).catch((refusal) => {
      if (isPassing(refusal)) throw refusal;
      onRefused(refusal);
      return current;
    });
    const { [name]: newest, ...others } = heldNow();
    if (newest === value) setHeld(others);
    return next;
  }
  /** @param {(sheet: Checked | null) => Promise<Checked>} step */
  function advance(step) {
    const sending = Object.keys(heldNow()).map((name) => enqueue((now) => withHeld(name, now)));
    const sent = Promise.all(sending);
    sent.catch(() => {}); // The step reports it, in its turn.
    return enqueue((current) => sent.then(() => step(current)));
  }
  /** @param {(file: RuleFile) => unknown} edit */
  const change = (edit) => advance((current) => edited(/** @type {Checked} */ (current), edit));
  const undo = () =>
    advance(async (current) => {
      const file = earlier().pop();
      const back = file ? await checkRules(file) : /** @type {Checked} */ (current);
      setUndos(earlier().slice(0, -1));
      remember(key, back.file);
      return back;
    });
  /** @param {string} name @param {unknown} value */
  const hold = (name, value) => setHeld({ ...heldNow(), [name]: value });
  /** The rules once every change so far has been checked. */
  const settled = () => advance(async (current) => current ?? checkRules(opening));
  return { sheet, held, hold, advance, change, undo: undos.length > 0 && undo, settled };
}

/**
 * What the editor opens on: the draft, unless it was of another table or of rules since replaced.
 * @param {string} [code] @param {RuleFile} [start] the table's rules
 * @returns {{key: string, opening: RulesSource}}
 */
export function draftFor(code, start) {
  if (!code || !start) return { key: "draft-rules", opening: recall("draft-rules", "classic") };
  const of = JSON.stringify([code, start]);
  const goesOn = recall("table-draft-of", "") === of;
  if (!goesOn) for (const part of ["held", "card", "line"]) remember(`table-draft-${part}`, null);
  remember("table-draft-of", of);
  return { key: "table-draft", opening: goesOn ? recall("table-draft", start) : start };
}
