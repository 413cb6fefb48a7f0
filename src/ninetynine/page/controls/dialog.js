import { useBackToClose } from "../lib/history.js";
import { t } from "../lib/i18n.js";
import { html, useId, useLayoutEffect, useRef, useState } from "../lib/ui.js";
import { IconButton } from "./controls.js";
import { Notices, dialogOpened } from "./notices.js";

/** Open for as long as it is rendered. @param {{title: string, onClose: () => void, children: Children, footer?: Children}} props */
export function Dialog({ title, onClose, children, footer }) {
  const ref = useRef(/** @type {HTMLDialogElement | null} */ (null));
  const id = useId();
  useBackToClose(onClose);
  useLayoutEffect(() => {
    const dialog = ref.current;
    dialog?.showModal();
    const closed = dialogOpened(id);
    return () => {
      dialog?.close(); // Gives focus back to whatever opened it.
      closed();
    };
  }, []);
  /** @param {Event} event */
  const closeFromOutside = (event) => event.target === ref.current && onClose();
  return html`<dialog ref=${ref} aria-labelledby=${id} onClose=${closeFromOutside} onClick=${closeFromOutside}>
    <div class="dialog-head">
      <h2 id=${id} tabindex="-1">${title}</h2>
      <${IconButton} icon="close" label=${t("control.close")} onClick=${onClose} />
    </div>
    <div class="dialog-body" tabindex="0" role="group" aria-labelledby=${id}>${children}</div>
    ${footer && html`<div class="dialog-foot">${footer}</div>`}
    <${Notices} dialog=${id} />
  </dialog>`;
}

/**
 * A button that opens a dialog. With an `icon` or a picture that it `shows`, the label is its name
 * and is not seen; `says` is content that names it. `done` adds a button that closes the dialog.
 * @param {{label: string, title?: string, icon?: string, shows?: Children, says?: Children, look?: string,
 *   done?: boolean, foot?: Children, children: Children | ((close: () => void) => Children)}} props
 */
export function DialogButton({
  label,
  title = label,
  icon,
  shows,
  says,
  look = "",
  done,
  foot,
  children,
}) {
  const [open, setOpen] = useState(false);
  const [show, close] = [() => setOpen(true), () => setOpen(false)];
  let button = html`<button type="button" class="button ${look}" onClick=${show}>${says ?? label}</button>`;
  if (icon) button = html`<${IconButton} icon=${icon} label=${label} onClick=${show} />`;
  if (shows)
    button = html`<button type="button" class=${look} aria-label=${label} onClick=${show}>${shows}</button>`;
  const footer =
    done &&
    html`<button type="button" class="button primary" onClick=${close}>${t("editor.done")}</button>`;
  return html`${button}
  ${
    open &&
    html`<${Dialog} title=${title} onClose=${close} footer=${footer || foot}>
      ${typeof children === "function" ? children(close) : children}
    <//>`
  }`;
}

/** For what cannot be undone. @param {{label: string, question: string, icon?: string, look?: string, onYes: () => void}} props */
export const ConfirmButton = ({ label, question, icon, look, onYes }) =>
  html`<${DialogButton} label=${label} icon=${icon} look=${look}>
    ${(/** @type {() => void} */ close) => html`<p>${question}</p>
      <div class="row">
        <button class="button" onClick=${close}>${t("control.cancel")}</button>
        <button class="button primary" onClick=${() => (close(), onYes())}>${t("control.confirm")}</button>
      </div>`}
  <//>`;
