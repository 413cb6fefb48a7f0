// What a card does to the total, and the condition that chooses between two such things.

import type { Amount, Test } from "#protocol";
import { IconButton, Select, Switch } from "#ui/controls";
import { t } from "#ui/i18n";
import { LiveStepper } from "./edit-dialog";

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

/** Which entry of the menu an amount is. */
const kindOf = ({ kind, value }: Amount) =>
  kind !== "add" ? kind : value > 0 ? "add" : value < 0 ? "take" : "pass";

function amountOf(kind: string, size: number): Amount {
  const value = { add: size, take: -size, range: 1, times: 2 }[kind] ?? 0;
  const adds = ["add", "take", "pass"].includes(kind);
  return { kind: adds ? "add" : (kind as Amount["kind"]), value, last: 10 };
}

interface AmountEditorProps {
  amount?: Amount;
  label: string;
  limit: number;
  alone: boolean;
  mayBeDead?: boolean;
  onChange: (amount?: Amount) => void;
}

function AmountEditor({ amount, label, limit, alone, mayBeDead, onChange }: AmountEditorProps) {
  const kind = amount ? kindOf(amount) : "unplayable";
  const kinds = KINDS.filter((key) => (alone && mayBeDead) || key !== "unplayable");
  const stepper = (name: string, field: "value" | "last", min: number, max: number, sign = 1) =>
    amount && (
      <LiveStepper
        label={t(`editor.${name}`)}
        value={sign * amount[field]}
        min={min}
        max={max}
        onChange={(number) => onChange({ ...amount, [field]: sign * number })}
      />
    );
  return (
    <div class="amount">
      <div class="with-button">
        <Select
          label={label}
          value={kind}
          options={kinds.map((key) => [key, t(`kind.${key}`, { limit })])}
          onChange={(key) =>
            onChange(
              key === "unplayable" ? undefined : amountOf(key, Math.abs(amount?.value || 10)),
            )
          }
        />
        {!alone && (
          <IconButton icon="close" label={t("editor.drop_choice")} onClick={() => onChange()} />
        )}
      </div>
      {(kind === "add" || kind === "take") &&
        stepper("how_much", "value", 1, 999, kind === "take" ? -1 : 1)}
      {kind === "set" && stepper("which_total", "value", 0, limit)}
      {kind === "range" && [stepper("from", "value", -100, 100), stepper("to", "last", -100, 100)]}
    </div>
  );
}

interface AmountsEditorProps {
  amounts: Amount[];
  label: string;
  limit: number;
  mayBeDead?: boolean;
  onChange: (amounts: Amount[]) => void;
}

export function AmountsEditor({ amounts, label, limit, mayBeDead, onChange }: AmountsEditorProps) {
  const change = (place: number, amount?: Amount) =>
    onChange([
      ...amounts.slice(0, place),
      ...(amount ? [amount] : []),
      ...amounts.slice(place + 1),
    ]);
  return (
    <>
      {(amounts.length ? amounts : [undefined]).map((amount, place) => (
        <AmountEditor
          amount={amount}
          limit={limit}
          alone={amounts.length < 2}
          mayBeDead={mayBeDead}
          label={place ? t("editor.or") : label}
          onChange={(next) => change(place, next)}
        />
      ))}
      {amounts.length > 0 && amounts.length < MOST_CHOICES && (
        <button class="button small" onClick={() => change(amounts.length, amountOf("take", 10))}>
          {t("editor.add_choice")}
        </button>
      )}
    </>
  );
}

interface ConditionEditorProps {
  condition: Test[];
  limit: number;
  onChange: (condition: Test[]) => void;
}

export function ConditionEditor({ condition, limit, onChange }: ConditionEditorProps) {
  const replace = (kinds: string[], ...instead: Test[]) => {
    const tests = [...condition.filter(({ kind }) => !kinds.includes(kind)), ...instead];
    onChange(tests.sort((a, b) => TESTS.indexOf(a.kind) - TESTS.indexOf(b.kind)));
  };
  const parity = condition.find(({ kind }) => kind === "even" || kind === "odd")?.kind ?? "either";
  function bound(kind: "over" | "under") {
    const test = condition.find((each) => each.kind === kind);
    const usual = { kind, value: kind === "over" ? Math.floor(limit / 2) : limit };
    return (
      <>
        <Switch
          label={t(`editor.${kind}`)}
          on={Boolean(test)}
          onChange={(on) => replace([kind], ...(on ? [usual] : []))}
        />
        {test && (
          <LiveStepper
            label={t(`editor.${kind}_what`)}
            value={test.value}
            min={Math.min(0, test.value)}
            max={Math.max(limit, test.value)}
            onChange={(value) => replace([kind], { kind, value })}
          />
        )}
      </>
    );
  }
  return (
    <>
      <Select
        label={t("editor.parity")}
        value={parity}
        options={(["either", "even", "odd"] as const).map((key) => [key, t(`parity.${key}`)])}
        onChange={(kind) =>
          replace(["even", "odd"], ...(kind === "either" ? [] : [{ kind, value: 0 }]))
        }
      />
      {bound("over")}
      {bound("under")}
    </>
  );
}
