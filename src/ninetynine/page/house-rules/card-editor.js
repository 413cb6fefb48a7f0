// What one card does, chosen from plain words. The notation is written here and never shown.
import { capitalised, t } from "../lib/i18n.js";
import { html } from "../lib/ui.js";
import { Card } from "../cards/card.js";
import { Select, Switch } from "../controls/controls.js";
import { cardName, effectWords, groupName, groupOf, parts, rankName } from "../words/cards.js";
import { AmountsEditor, ConditionEditor } from "./amounts-editor.js";
import { EditDialog, LiveStepper } from "./edit-dialog.js";

/** @type {TurnWord[]} */
const TURN_WORDS = ["reverse", "skip", "pick", "double", "deflect", "swap"];
const SUITS = { all: "SHDC", red: "HD", black: "SC", S: "S", H: "H", D: "D", C: "C" };
/** Picking leaves nobody to skip, and a card names only one seat. @type {Partial<Record<TurnWord, TurnWord[]>>} */
const RIVALS = { skip: ["pick"], pick: ["skip", "swap"], swap: ["pick"] };

/** @param {Amount[]} amounts */
const terms = (amounts) =>
  amounts
    .map(({ kind, value, last }) => {
      const term = { add: `${value}`, range: `${value}..${last}`, set: `=${value}`, times: "x2" };
      return { ...term, limit: "=limit", any: "=any", half: "half" }[kind];
    })
    .join(" or ");

/** @param {Effect} effect */
function notation({ amounts, words, condition, otherwise }) {
  const tests = condition.map(({ kind, value }) =>
    kind === "even" || kind === "odd" ? kind : `${kind} ${value}`,
  );
  const branch = tests.length ? ["if", tests.join(" and "), "else", terms(otherwise)] : [];
  return amounts.length ? [terms(amounts), ...branch, ...words].join(" ") : "unplayable";
}

/** @typedef {{card: string, scope?: string, effect?: Effect, copies?: number}} CardEdit whatever has been changed */

/**
 * @param {{group: Group, sheet: Sheet, edit: CardEdit, onEdit: (edit: CardEdit | null) => void,
 *   onSave: (cards: string[], effect: string, copies?: number) => Promise<unknown>}} props
 */
export function CardEditor({ group, sheet, edit, onEdit, onSave }) {
  const { rank, suit } = parts(group.cards[0]);
  const ownSuits = group.cards.map((card) => parts(card).suit).join("");
  const ownScope = Object.entries(SUITS).find(([, suits]) => suits === ownSuits)?.[0] ?? "all";
  const { scope = ownScope, effect = group, copies = group.copies[0] } = edit;
  const { amounts, words, condition, otherwise } = effect;
  const depends = otherwise.length > 0;
  /** @param {Partial<Effect>} changes */
  const change = (changes) => onEdit({ ...edit, effect: { ...effect, ...changes } });

  /** @param {string} key */
  const cardsIn = (key) =>
    [...SUITS[/** @type {keyof typeof SUITS} */ (key)]]
      .map((s) => rank + s)
      .filter((card) => groupOf(sheet, card));
  const cards = suit ? cardsIn(scope) : group.cards;
  const scopes = Object.keys(SUITS)
    .filter((key) => suit && cardsIn(key).length)
    .map((key) => [key, key.length > 1 ? t(`editor.scope_${key}`) : cardName(rank + key)]);
  /** @param {TurnWord} word @param {boolean} on */
  function setWord(word, on) {
    const rivals = (on && RIVALS[word]) || [];
    const keeps = (/** @type {TurnWord} */ each) => words.includes(each) && !rivals.includes(each);
    change({ words: TURN_WORDS.filter((each) => (each === word ? on : keeps(each))) });
  }
  /** @param {boolean} on */
  const setDepends = (on) =>
    change({
      condition: on ? [{ kind: "over", value: Math.floor(sheet.limit / 2) }] : [],
      otherwise: on ? amounts : [],
    });
  const save = () => onSave(cards, notation(effect), suit ? undefined : copies);

  return html`<${EditDialog} title=${suit ? rankName(rank) : groupName(group)} isChanged=${Object.keys(edit).length > 1}
    onSave=${save} onClose=${() => onEdit(null)}>
    <div class="preview">
      <${Card} card=${cards[0]} sheet=${sheet} effect=${effect} suits=${cards.map((card) => parts(card).suit).filter(Boolean)} />
      <p aria-live="polite">${capitalised(effectWords(effect, sheet.limit))}</p>
    </div>
    ${
      suit
        ? html`<${Select} label=${t("editor.scope")} value=${scope} options=${scopes} onChange=${(/** @type {string} */ scope) => onEdit({ ...edit, scope })} />`
        : html`<${LiveStepper} label=${t("editor.copies")} value=${copies} min=${0} max=${200} onChange=${(/** @type {number} */ copies) => onEdit({ ...edit, copies })} />`
    }
    ${amounts.length > 0 && html`<${Switch} label=${t("editor.depends")} on=${depends} onChange=${setDepends} />`}
    ${depends && html`<${ConditionEditor} condition=${condition} limit=${sheet.limit} onChange=${(/** @type {Test[]} */ condition) => change({ condition })} />`}
    <${AmountsEditor} amounts=${amounts} limit=${sheet.limit} mayBeDead=${!depends} label=${t(depends ? "editor.does_then" : "editor.does")}
      onChange=${(/** @type {Amount[]} */ amounts) => change({ amounts })} />
    ${
      depends &&
      html`<${AmountsEditor} amounts=${otherwise} limit=${sheet.limit} label=${t("editor.does_otherwise")}
        onChange=${(/** @type {Amount[]} */ otherwise) => change({ otherwise })} />`
    }
    ${
      amounts.length > 0 &&
      html`
        <div>
          ${TURN_WORDS.map(
            (
              word,
            ) => html`<${Switch} label=${capitalised(t(`effect.${word}`))} on=${words.includes(word)}
              onChange=${(/** @type {boolean} */ on) => setWord(word, on)} />`,
          )}
        </div>`
    }
  <//>`;
}
