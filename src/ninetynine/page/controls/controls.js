import { t } from "../lib/i18n.js";
import { classes, html, typed, useId, useState } from "../lib/ui.js";
import { isPassing, refusalWords, untranslated } from "../words/refusals.js";
import { Icon } from "./icons.js";

/**
 * Never truly disabled, since that would drop a keyboard's focus.
 * @param {{icon: string, label: string, onClick: () => void, off?: boolean, repeats?: boolean}} props
 */
export const IconButton = ({ icon, label, onClick, off, repeats }) =>
  html`<button type="button" class="icon-button" aria-label=${label} title=${label} data-repeats=${repeats}
    aria-disabled=${off} onClick=${() => off || onClick()}><${Icon} name=${icon} /></button>`;

/** @param {{label: string, note?: string, on: boolean, onChange: (on: boolean) => void}} props */
export const Switch = ({ label, note, on, onChange }) =>
  html`<button type="button" role="switch" class="switch" aria-checked=${on} onClick=${() => onChange(!on)}>
    <span>${label}${note && html` <small>${note}</small>`}</span>
    <span class="switch-track"><${Icon} name="tick" /></span>
  </button>`;

/**
 * @param {{label: string, value: string | number, options: [string | number, string][],
 *   onChange: (value: string) => void, hideLabel?: boolean}} props
 */
export function Select({ label, value, options, onChange, hideLabel }) {
  const id = useId();
  return html`<div class="field">
    <label for=${id} class=${classes(hideLabel && "unseen")}>${label}</label>
    <select id=${id} value=${value} onChange=${(/** @type {Event} */ e) => onChange(typed(e))}>
      ${options.map(([key, text]) => html`<option key=${key} value=${key}>${text}</option>`)}
    </select>
  </div>`;
}

/** @param {{label: string, value: string, options: [string, string][], onChange: (value: string) => void}} props */
export function Radios({ label, value, options, onChange }) {
  const name = useId();
  return html`<fieldset class="radios">
    <legend>${label}</legend>
    ${options.map(
      ([key, text]) => html`<label>
        <input type="radio" name=${name} checked=${key === value} onChange=${() => onChange(key)} />
        <span>${text}</span>
      </label>`,
    )}
  </fieldset>`;
}

/** @param {{label: string, value: string, onInput: (text: string) => void, [more: string]: unknown}} props */
export const TextField = ({ label, value, onInput, ...more }) =>
  html`<label class="field">
    <span>${label}</span>
    <input type="text" dir="auto" autocomplete="off" value=${value} ...${more}
      onInput=${(/** @type {Event} */ e) => onInput(typed(e))} />
  </label>`;

/** @param {{label: string, value: number, min: number, max: number, onChange: (value: number) => void, onType?: (value: number) => void}} props `onType` hears each number in range as it is typed. */
export function Stepper({ label, value, min, max, onChange, onType }) {
  const id = useId();
  const [draft, setDraft] = useState(/** @type {string | null} */ (null));
  /** @param {Event} event */
  function settle(event) {
    const field = /** @type {HTMLInputElement} */ (event.currentTarget);
    const number = Math.min(max, Math.max(min, Math.round(field.valueAsNumber)));
    setDraft(null);
    if (!Number.isNaN(number)) onChange(number);
  }
  /** @param {Event} event */
  function type(event) {
    const { value, valueAsNumber, validity } = /** @type {HTMLInputElement} */ (
      event.currentTarget
    );
    setDraft(value);
    if (value && validity.valid) onType?.(valueAsNumber);
  }
  return html`<div class="stepper">
    <label for=${id}>${label}</label>
    <span data-repeats>
      <${IconButton} icon="minus" label=${t("control.less", { label })} off=${value <= min}
        onClick=${() => onChange(value - 1)} />
      <input id=${id} type="number" min=${min} max=${max} value=${draft ?? value} onChange=${settle}
        onInput=${type} />
      <${IconButton} icon="plus" label=${t("control.more", { label })} off=${value >= max}
        onClick=${() => onChange(value + 1)} />
    </span>
  </div>`;
}

/** Takes any file, since iOS greys out kinds that it does not know. @param {{label: string, onFile: (file: File) => void}} props */
export function FileButton({ label, onFile }) {
  /** @param {Event} event */
  function chosen(event) {
    const field = /** @type {HTMLInputElement} */ (event.currentTarget);
    if (field.files?.[0]) onFile(field.files[0]);
    field.value = ""; // So that the same file can be chosen again once it has been mended.
  }
  return html`<label class="button file-button">
    ${label}<input type="file" onChange=${chosen} />
  </label>`;
}

/** `onRetry` is offered where the same request might work another time. @param {{error?: Refusal | null, onRetry?: () => void}} props */
export function Problem({ error, onRetry }) {
  if (!error) return null;
  const english = untranslated(error);
  return html`<p class="problem" role="alert">
      ${refusalWords(error)}${english && html` <small lang="en">${english}</small>`}
    </p>
    ${onRetry && isPassing(error) && html`<button type="button" class="button primary" onClick=${onRetry}>${t("door.retry")}</button>`}`;
}

/** @param {{title: string, children: Children, wide?: boolean}} props */
export const Panel = ({ title, children, wide }) =>
  html`<section class=${classes("panel", wide && "wide")}><h2>${title}</h2>${children}</section>`;

/** What goes in a `way` button. @param {{icon?: string, name: string, line?: string, end?: string}} props */
export const Way = ({ icon, name, line, end }) =>
  html`${icon && html`<${Icon} name=${icon} />`}
    <span><b dir="auto">${name}</b> ${line && html`<small>${line}</small>`}</span>
    ${end && html`<${Icon} name=${end} />`}`;
