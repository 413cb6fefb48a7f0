// The controls of a form.

import type { InputHTMLAttributes } from "preact";
import { useId, useState } from "preact/hooks";
import { IconButton, type SwitchProps } from "./controls";
import { Icon } from "./icons";
import { t } from "../i18n";

export const Switch = ({ label, note, on, onChange }: SwitchProps) => (
  <button
    type="button"
    role="switch"
    class="switch"
    aria-checked={on}
    onClick={() => onChange(!on)}
  >
    <span>
      {label}
      {note && (
        <>
          {" "}
          <small>{note}</small>
        </>
      )}
    </span>
    <span class="switch-track">
      <Icon name="tick" />
    </span>
  </button>
);

interface ChoiceProps<T> {
  label: string;
  value: T;
  options: (readonly [value: T, text: string])[];
  onChange: (value: T) => void;
}

export function Select<T extends string | number>({
  label,
  value,
  options,
  onChange,
}: ChoiceProps<T>) {
  const id = useId();
  return (
    <div class="field">
      <label for={id}>{label}</label>
      <select
        id={id}
        value={value}
        onChange={({ currentTarget }) => onChange(options[currentTarget.selectedIndex][0])}
      >
        {options.map(([key, text]) => (
          <option key={key} value={key}>
            {text}
          </option>
        ))}
      </select>
    </div>
  );
}

export function Radios<T extends string | number>({
  label,
  value,
  options,
  onChange,
}: ChoiceProps<T>) {
  const name = useId();
  return (
    <fieldset class="radios">
      <legend>{label}</legend>
      {options.map(([key, text]) => (
        <label>
          <input type="radio" name={name} checked={key === value} onChange={() => onChange(key)} />
          <span>{text}</span>
        </label>
      ))}
    </fieldset>
  );
}

export interface TextFieldProps extends Omit<InputHTMLAttributes<HTMLInputElement>, "onInput"> {
  label: string;
  value: string;
  onInput: (text: string) => void;
}

export const TextField = ({ label, value, onInput, ...more }: TextFieldProps) => (
  <label class="field">
    <span>{label}</span>
    <input
      type="text"
      dir="auto"
      autocomplete="off"
      value={value}
      {...more}
      onInput={(event) => onInput(event.currentTarget.value)}
    />
  </label>
);

interface StepperProps {
  label: string;
  value: number;
  min: number;
  max: number;
  onChange: (value: number) => void;
  onType?: (value: number) => void;
}

/** `onType` hears each number in range as it is typed. */
export function Stepper({ label, value, min, max, onChange, onType }: StepperProps) {
  const id = useId();
  const [draft, setDraft] = useState<string | null>(null);
  function settle(event: Event) {
    const field = event.currentTarget as HTMLInputElement;
    const number = Math.min(max, Math.max(min, Math.round(field.valueAsNumber)));
    setDraft(null);
    if (!Number.isNaN(number)) onChange(number);
  }
  function type(event: Event) {
    const { value, valueAsNumber, validity } = event.currentTarget as HTMLInputElement;
    setDraft(value);
    if (value && validity.valid) onType?.(valueAsNumber);
  }
  return (
    <div class="stepper">
      <label for={id}>{label}</label>
      <span data-repeats>
        <IconButton
          icon="minus"
          label={t("control.less", { label })}
          off={value <= min}
          onClick={() => onChange(value - 1)}
        />
        <input
          id={id}
          type="number"
          min={min}
          max={max}
          value={draft ?? value}
          onChange={settle}
          onInput={type}
        />
        <IconButton
          icon="plus"
          label={t("control.more", { label })}
          off={value >= max}
          onClick={() => onChange(value + 1)}
        />
      </span>
    </div>
  );
}

/** Takes any file, since iOS greys out kinds that it does not know. */
export function FileButton({ label, onFile }: { label: string; onFile: (file: File) => void }) {
  function chosen(event: Event) {
    const field = event.currentTarget as HTMLInputElement;
    if (field.files?.[0]) onFile(field.files[0]);
    field.value = ""; // So that the same file can be chosen again once it has been mended.
  }
  return (
    <label class="button file-button">
      {label}
      <input type="file" onChange={chosen} />
    </label>
  );
}
