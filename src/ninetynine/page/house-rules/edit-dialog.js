// A change to one card or one total. Only Cancel throws it away.
import { Problem, Stepper } from "../controls/controls.js";
import { Dialog } from "../controls/dialog.js";
import { t } from "../lib/i18n.js";
import { recall, remember } from "../lib/saved.js";
import { html, useRef, useState } from "../lib/ui.js";

/**
 * The edit that is open, which a reload opens again. Unlike `useSaved`, it opens in no other tab.
 * @template T @param {string} key @returns {[T | null, (edit: T | null) => void]}
 */
export function useOpenEdit(key) {
  const [edit, setEdit] = useState(() => recall(key, /** @type {T | null} */ (null)));
  return [edit, (next) => (remember(key, next), setEdit(next))];
}

/** Its number counts as it is typed, since Back does not leave the field first. @param {Parameters<typeof Stepper>[0]} props */
export const LiveStepper = (props) => html`<${Stepper} ...${props} onType=${props.onChange} />`;

/**
 * Closing it any other way is Done, if anything has changed. It stays open until that is accepted.
 * @param {{title: string, isChanged: boolean, onSave: () => Promise<unknown>,
 *   onRemove?: () => Promise<unknown>, onClose: () => void, children: Children}} props
 */
export function EditDialog({ title, isChanged, onSave, onRemove, onClose, children }) {
  const [error, setError] = useState(/** @type {Refusal | null} */ (null));
  const [reopenings, setReopenings] = useState(0);
  const saving = useRef(/** @type {Promise<boolean> | null} */ (null));
  /** Once only, or Done and then Back would add a line to itself. @param {() => Promise<unknown>} action */
  const finish = (action) =>
    (saving.current ??= action().then(
      () => (onClose(), true),
      (refusal) => ((saving.current = null), setError(refusal), false),
    ));
  async function dismiss() {
    if (!isChanged) onClose();
    else if (!(await finish(onSave))) setReopenings(reopenings + 1); // Escape has closed it already.
  }
  const footer = html`<${Problem} error=${error} />
    <div class="row">
      <button class="button" onClick=${onClose}>${t("control.cancel")}</button>
      ${onRemove && html`<button class="button" onClick=${() => finish(onRemove)}>${t("totals.remove")}</button>`}
      <button class="button primary" onClick=${() => finish(onSave)}>${t("editor.done")}</button>
    </div>`;
  return html`<${Dialog} key=${reopenings} footer=${footer} title=${title} onClose=${dismiss}>${children}<//>`;
}
