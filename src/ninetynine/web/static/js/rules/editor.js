// House rules, without notation. Every change is checked by the server.
import { ask, checkRules } from "../lib/api.js";
import { t } from "../lib/i18n.js";
import { go } from "../lib/route.js";
import { recall, remember } from "../lib/saved.js";
import { html, onSubmit, useEffect, useLayoutEffect, useRef, useState } from "../lib/ui.js";
import { GroupButton } from "../parts/card.js";
import {
  FileButton,
  Panel,
  Problem,
  Radios,
  Stepper,
  Switch,
  TextField,
} from "../parts/controls.js";
import { notify } from "../parts/notices.js";
import { Page } from "../parts/page.js";
import { Differences } from "../parts/sheet.js";
import { groupOf } from "../words/cards.js";
import { WORD_SETTINGS, refusalWords, rulesName } from "../words/rules.js";
import { CardEditor } from "./card-editor.js";
import { rulesFromLink } from "./library.js";
import { RulesPicker } from "./picker.js";
import { PrintedSheet, Sharing, UseRulesButton } from "./sharing.js";

const TYPING_PAUSE_MS = 400;
const NUMBERS = {
  limit: [1, 999],
  hand: [1, 12],
  lives: [1, 99],
  big_table: [2, 99],
  big_table_lives: [1, 99],
};
const SETTINGS = [
  ...Object.keys(NUMBERS),
  ...Object.keys(WORD_SETTINGS),
  "discard_dead_hand",
  "forfeit",
];

/** @typedef {RuleFile | ((file: RuleFile) => RuleFile)} Changes */

/** A rule file that says everything, so that any one thing can be changed. @param {Sheet} sheet @returns {RuleFile} */
function spelledOut(sheet) {
  const cards = sheet.groups.flatMap((group) => group.cards.map((card, n) => ({ card, group, n })));
  return {
    ...Object.fromEntries(SETTINGS.map((key) => [key, sheet[/** @type {keyof Sheet} */ (key)]])),
    name: sheet.name === sheet.file.base ? "" : sheet.file.name,
    deck: Object.fromEntries(cards.map(({ card, group, n }) => [card, group.copies[n]])),
    cards: Object.fromEntries(cards.map(({ card, group }) => [card, group.effect])),
  };
}

/** @param {RuleFile} file @param {string[]} cards @param {string} effect @param {number} [copies] */
function setCards(file, cards, effect, copies) {
  for (const card of cards) {
    file.cards[card] = effect;
    file.deck[card] = copies ?? file.deck[card];
    if (copies === 0) for (const table of [file.cards, file.deck]) delete table[card];
  }
}

/** The rules being edited. Changes queue up, so that quick taps build on each other. */
function useDraft() {
  const [sheet, setSheet] = useState(/** @type {Sheet | null} */ (null));
  const latest = useRef(/** @type {Promise<Sheet | null>} */ (Promise.resolve(null)));
  const history = useRef(/** @type {Sheet[]} */ ([]));
  /** @param {(sheet: Sheet | null) => Promise<Sheet>} step */
  function advance(step) {
    const before = latest.current;
    const after = before.then(step).then((next) => {
      if (next.toml !== history.current[history.current.length - 1]?.toml)
        history.current.push(next);
      remember("draft-rules", next.file);
      setSheet(next);
      return next;
    });
    latest.current = after.catch(() => before);
    return after;
  }
  /** @param {(file: RuleFile) => unknown} edit */
  const change = (edit) =>
    advance((current) => {
      const file = spelledOut(/** @type {Sheet} */ (current));
      edit(file);
      return checkRules(file);
    });
  const undo = () =>
    advance(async () => {
      if (history.current.length > 1) history.current.pop();
      return history.current[history.current.length - 1];
    });
  return {
    sheet,
    advance,
    change,
    undo: history.current.length > 1 && undo,
    settled: () => latest.current,
  };
}

/** @param {{sheet: Sheet, set: (changes: Changes) => void}} props */
function Settings({ sheet, set }) {
  const values = /** @type {RuleFile} */ (sheet);
  /** @param {string} key @param {(now: number) => number} next */
  const setNumber = (key, next) =>
    set((/** @type {RuleFile} */ file) => {
      const [min, max] = NUMBERS[/** @type {keyof typeof NUMBERS} */ (key)];
      const number = Math.min(max, Math.max(min, next(file[key])));
      // Lives at a big table follow along, unless they were set apart and still fit.
      const follows =
        key === "lives" && (file.big_table_lives === file.lives || file.big_table_lives > number);
      return { [key]: number, ...(follows && { big_table_lives: number }) };
    });
  return html`<${Panel} title=${t("editor.settings")}>
    ${Object.entries(NUMBERS).map(
      ([
        key,
        [min, max],
      ]) => html`<${Stepper} label=${t(`label.${key}`)} value=${values[key]} min=${min} max=${max}
        onChange=${(/** @type {number} */ number) => setNumber(key, () => number)}
        onStep=${(/** @type {number} */ step) => setNumber(key, (now) => now + step)} />`,
    )}
    ${Object.entries(WORD_SETTINGS).map(
      ([key, words]) => html`<${Radios} label=${t(`label.${key}`)} value=${values[key]}
        options=${words.map((word) => [word, t(`setting.${key}.${word}`)])}
        onChange=${(/** @type {string} */ word) => set({ [key]: word })} />`,
    )}
    <${Switch} label=${t("setting.discard_dead_hand")} on=${sheet.discard_dead_hand}
      onChange=${(/** @type {boolean} */ on) => set({ discard_dead_hand: on })} />
    <${RuleText} label=${t("label.forfeit")} value=${sheet.forfeit ?? ""} most=${200}
      onChange=${(/** @type {string} */ forfeit) => set({ forfeit })} />
    <p class="soft">${t("editor.forfeit_note")}</p>
  <//>`;
}

/** Text that counts as it is typed, and is left alone until the field is left. @param {{label: string, value: string, most: number, onChange: (text: string) => void}} props */
function RuleText({ label, value, most, onChange }) {
  const [draft, setDraft] = useState(/** @type {string | null} */ (null));
  const timer = useRef(0);
  /** @param {string} text */
  function typing(text) {
    setDraft(text);
    clearTimeout(timer.current);
    timer.current = setTimeout(() => onChange(text), TYPING_PAUSE_MS);
  }
  function finish() {
    clearTimeout(timer.current);
    if (draft !== null && draft !== value) onChange(draft);
    setDraft(null);
  }
  return html`<${TextField} label=${label} value=${draft ?? value} onInput=${typing} onBlur=${finish} maxlength=${most} />`;
}

/** @param {{onAdd: (name: string) => Promise<unknown>}} props */
function NewCard({ onAdd }) {
  const [name, setName] = useState("");
  return html`<details>
    <summary>${t("editor.own_card")}</summary>
    <form class="with-button" onSubmit=${onSubmit(() => onAdd(name.trim().replace(/\s+/g, "-").toUpperCase()))}>
      <${TextField} label=${t("editor.own_card_name")} value=${name} onInput=${setName} maxlength="16" required />
      <button class="button">${t("roster.add_guest")}</button>
    </form>
  </details>`;
}

/** @param {{detail?: string, start?: RuleFile, back?: string, onUse?: (file: RuleFile) => void}} props `detail` is a shared link's rules. */
export default function Editor({ detail, start, back, onUse }) {
  const { sheet, advance, change, undo, settled } = useDraft();
  const [editing, setEditing] = useState("");
  const [error, setError] = useState(/** @type {Refusal | null} */ (null));
  const [fileError, setFileError] = useState(/** @type {Refusal | null} */ (null));
  /** @param {RulesSource} rules */
  const load = (rules) => advance(() => checkRules(rules));
  /** @param {Refusal} refusal */
  const complain = (refusal) => notify(refusalWords(refusal));
  /** @param {Changes} changes */
  const set = (changes) =>
    change((file) =>
      Object.assign(file, typeof changes === "function" ? changes(file) : changes),
    ).catch((refusal) => {
      complain(refusal);
      advance(async (current) => ({ .../** @type {Sheet} */ (current) })); // Puts the control back.
    });

  useEffect(() => {
    if (sheet && !detail) return;
    const usual = start ?? recall("draft-rules", "classic");
    advance(async () => checkRules(detail ? rulesFromLink(detail) : usual))
      .then(() => detail && go(`${back ?? ""}#rules`, true)) // So that a reload keeps later changes.
      .catch((refusal) =>
        load(detail ? usual : "classic")
          .catch(() => {})
          .then(() => setError({ ...refusal })),
      );
  }, [detail]);
  useLayoutEffect(() => setError(null), [sheet]);

  if (!sheet)
    return html`<${Page} title=${t("editor.title")} back=${back}><${Problem} error=${error} /><//>`;

  /** @param {File} file */
  const upload = (file) =>
    advance(() => ask("page/rule-file", file)).then(
      (read) => (setFileError(null), notify(t("editor.opened", { name: rulesName(read) }))),
      setFileError,
    );
  /** @param {string} card */
  const addCard = (card) =>
    change((file) => card in file.deck || setCards(file, [card], "0", 2)).then(
      (next) => groupOf(next, card) && setEditing(card),
      complain,
    );
  const group = editing && groupOf(sheet, editing);
  return html`<${Page} title=${t("editor.title")} back=${back} wide>
      <${Problem} error=${error} />
      <div class="columns">
        <div>
          <${Panel} title=${rulesName(sheet)}>
            <${RulesPicker} label=${t("editor.start_from")} file=${sheet.file}
              onChoose=${(/** @type {RuleFile} */ file) => load(file).catch(complain)} />
            <${RuleText} label=${t("label.name")} value=${spelledOut(sheet).name ?? ""} most=${60}
              onChange=${(/** @type {string} */ name) => set({ name })} />
            <div class="row">
              <button class="button" aria-disabled=${!undo} onClick=${() => undo && undo()}>${t("score.undo")}</button>
              <a class="button" href="#quiz">${t("quiz.title")}</a>
            </div>
          <//>
          <${Panel} title=${t("editor.cards")}>
            <div class="card-grid">
              ${sheet.groups.map(
                (
                  each,
                ) => html`<${GroupButton} key=${each.cards[0]} group=${each} sheet=${sheet} marked=${each.changed}
                  onClick=${() => setEditing(each.cards[0])} />`,
              )}
            </div>
            <${Differences} sheet=${sheet} />
            <${NewCard} onAdd=${addCard} />
          <//>
          <${Sharing} sheet=${sheet} rules=${settled}>
            <${FileButton} label=${t("editor.upload")} accept=".toml,.txt,text/*" onFile=${upload} />
            <${Problem} error=${fileError} />
          <//>
        </div>
        <div><${Settings} sheet=${sheet} set=${set} /></div>
      </div>
      <${UseRulesButton} rules=${settled} onUse=${onUse} />
      ${
        group &&
        html`<${CardEditor} group=${group} sheet=${sheet} onClose=${() => setEditing("")}
          onSave=${(
            /** @type {string[]} */ cards,
            /** @type {string} */ effect,
            /** @type {number=} */ copies,
          ) => change((file) => setCards(file, cards, effect, copies))} />`
      }
    <//>
    <${PrintedSheet} sheet=${sheet} />`;
}
