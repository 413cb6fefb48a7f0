// What a card does to the total, and the condition that chooses between two such things.
import { t } from "../lib/i18n.js";
import { html } from "../lib/ui.js";
import { IconButton, Select, Switch } from "../controls/controls.js";
import { LiveStepper } from "./edit-dialog.js";

const KINDS = [
  "add",
  "take",
  "pass",
  "limit",
  "set",
  "any",
  "range",
  "times",
  "half",
  "unplayable",
];
const TESTS = ["even", "odd", "over", "under"];
const MOST_CHOICES = 12;

/** Which entry of the menu an amount is. @param {Amount} amount */
const kindOf = ({ kind, value }) =>
  kind !== "add" ? kind : value > 0 ? "add" : value < 0 ? "take" : "pass";

/** @param {string} kind @param {number} size @returns {Amount} */
function amountOf(kind, size) {
  const value = { add: size, take: -size, range: 1, times: 2 }[kind] ?? 0;
  const adds = ["add", "take", "pass"].includes(kind);
  return { kind: adds ? "add" : /** @type {Amount["kind"]} */ (kind), value, last: 10 };
}

/** @param {{amount?: Amount, label: string, limit: number, alone: boolean, mayBeDead: boolean, onChange: (amount?: Amount) => void}} props */
function AmountEditor({ amount, label, limit, alone, mayBeDead, onChange }) {
  const kind = amount ? kindOf(amount) : "unplayable";
  const kinds = KINDS.filter((key) => (alone && mayBeDead) || key !== "unplayable");
  /** @param {string} name @param {"value" | "last"} field @param {number} min @param {number} max */
  const stepper = (name, field, min, max, sign = 1) =>
    amount &&
    html`<${LiveStepper} label=${t(`editor.${name}`)} value=${sign * amount[field]} min=${min} max=${max}
      onChange=${(/** @type {number} */ number) => onChange({ ...amount, [field]: sign * number })} />`;
  return html`<div class="amount">
    <div class="with-button">
      <${Select} label=${label} value=${kind} options=${kinds.map((key) => [key, t(`kind.${key}`, { limit })])}
        onChange=${(/** @type {string} */ key) =>
          onChange(
            key === "unplayable" ? undefined : amountOf(key, Math.abs(amount?.value || 10)),
          )} />
      ${!alone && html`<${IconButton} icon="close" label=${t("editor.drop_choice")} onClick=${() => onChange()} />`}
    </div>
    ${(kind === "add" || kind === "take") && stepper("how_much", "value", 1, 999, kind === "take" ? -1 : 1)}
    ${kind === "set" && stepper("which_total", "value", 0, limit)}
    ${kind === "range" && [stepper("from", "value", -100, 100), stepper("to", "last", -100, 100)]}
  </div>`;
}

/** @param {{amounts: Amount[], label: string, limit: number, mayBeDead: boolean, onChange: (amounts: Amount[]) => void}} props */
export function AmountsEditor({ amounts, label, limit, mayBeDead, onChange }) {
  /** @param {number} place @param {Amount} [amount] */
  const change = (place, amount) =>
    onChange([
      ...amounts.slice(0, place),
      ...(amount ? [amount] : []),
      ...amounts.slice(place + 1),
    ]);
  return html`${(amounts.length ? amounts : [undefined]).map(
    (
      amount,
      place,
    ) => html`<${AmountEditor} amount=${amount} limit=${limit} alone=${amounts.length < 2} mayBeDead=${mayBeDead}
      label=${place ? t("editor.or") : label} onChange=${(/** @type {Amount=} */ next) => change(place, next)} />`,
  )}
  ${
    amounts.length > 0 &&
    amounts.length < MOST_CHOICES &&
    html`<button class="button small" onClick=${() => change(amounts.length, amountOf("take", 10))}>${t("editor.add_choice")}</button>`
  }`;
}

/** @param {{condition: Test[], limit: number, onChange: (condition: Test[]) => void}} props */
export function ConditionEditor({ condition, limit, onChange }) {
  /** @param {string[]} kinds @param {Test[]} instead */
  const replace = (kinds, ...instead) => {
    const tests = [...condition.filter(({ kind }) => !kinds.includes(kind)), ...instead];
    onChange(tests.sort((a, b) => TESTS.indexOf(a.kind) - TESTS.indexOf(b.kind)));
  };
  const parity = condition.find(({ kind }) => kind === "even" || kind === "odd")?.kind ?? "either";
  /** @param {"over" | "under"} kind */
  function bound(kind) {
    const test = condition.find((each) => each.kind === kind);
    const usual = { kind, value: kind === "over" ? Math.floor(limit / 2) : limit };
    return html`<${Switch} label=${t(`editor.${kind}`)} on=${Boolean(test)}
        onChange=${(/** @type {boolean} */ on) => replace([kind], ...(on ? [usual] : []))} />
      ${
        test &&
        html`<${LiveStepper} label=${t(`editor.${kind}_what`)} value=${test.value} min=${Math.min(0, test.value)} max=${Math.max(limit, test.value)}
          onChange=${(/** @type {number} */ value) => replace([kind], { kind, value })} />`
      }`;
  }
  return html`<${Select} label=${t("editor.parity")} value=${parity} options=${["either", "even", "odd"].map((key) => [key, t(`parity.${key}`)])}
      onChange=${(/** @type {"either" | "even" | "odd"} */ kind) => replace(["even", "odd"], ...(kind === "either" ? [] : [{ kind, value: 0 }]))} />
    ${bound("over")}${bound("under")}`;
}
