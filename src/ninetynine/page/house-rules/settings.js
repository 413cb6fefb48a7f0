// The editor's controls for everything but the cards.
import { t } from "../lib/i18n.js";
import { html, useRef, useState } from "../lib/ui.js";
import { Panel, Radios, Stepper, Switch, TextField } from "../controls/controls.js";
import { OF_LIVES } from "../words/rules.js";

const TYPING_PAUSE_MS = 400;
const FIRST_GOAL = 3;

/**
 * @param {{sheet: Checked, hold: (key: string, value: unknown) => void, set: (key: string, value: unknown) => void}} props
 *   `hold` remembers what is still being typed, and `set` also has it checked.
 */
export function Settings({ sheet, hold, set }) {
  /** The host says what settings there are. @param {Control} control */
  function offer(control) {
    const { key, kind, least, most, words } = control;
    const value = /** @type {RuleFile} */ (sheet)[key];
    const onChange = (/** @type {unknown} */ next) => set(key, next);
    const onType = (/** @type {unknown} */ next) => hold(key, next);
    if (kind === "switch")
      return html`<${Switch} label=${t(`setting.${key}`)} on=${value} onChange=${onChange} />`;
    const label = t(`label.${key}`);
    if (kind === "text")
      return html`<${RuleText} label=${label} value=${value ?? ""} most=${most} onType=${onType} onChange=${onChange} />`;
    if (kind === "word") {
      const options = words.map((word) => [word, t(`setting.${key}.${word}`)]);
      return html`<${Radios} label=${label} value=${value} options=${options} onChange=${onChange} />`;
    }
    return html`<${Stepper} label=${label} value=${value} min=${least} max=${most} onType=${onType} onChange=${onChange} />`;
  }
  const idle = ["goal", ...(sheet.goal ? OF_LIVES : []), sheet.own_deck && "jokers"];
  const goal = /** @type {Control} */ (sheet.controls.find(({ key }) => key === "goal"));
  return html`<${Panel} title=${t("editor.settings")}>
    <${Switch} label=${t("editor.points")} note=${t("editor.points_note")} on=${sheet.goal > 0}
      onChange=${(/** @type {boolean} */ on) => set("goal", on ? FIRST_GOAL : 0)} />
    ${sheet.goal > 0 && offer({ ...goal, least: 1 })}
    ${sheet.controls.map((control) => !idle.includes(control.key) && offer(control))}
    <p class="soft">${t("editor.forfeit_note")}</p>
  <//>`;
}

/** Text that counts as it is typed, and is left alone until the field is left. @param {{label: string, value: string, most: number, onType: (text: string) => void, onChange: (text: string) => void}} props */
export function RuleText({ label, value, most, onType, onChange }) {
  const [draft, setDraft] = useState(/** @type {string | null} */ (null));
  const timer = useRef(0);
  /** @param {string} text */
  function typing(text) {
    setDraft(text);
    onType(text);
    clearTimeout(timer.current);
    timer.current = setTimeout(() => onChange(text), TYPING_PAUSE_MS);
  }
  function finish() {
    clearTimeout(timer.current);
    if (draft !== null) onChange(draft);
    setDraft(null);
  }
  return html`<${TextField} label=${label} value=${draft ?? value} onInput=${typing} onBlur=${finish} maxlength=${most} />`;
}
