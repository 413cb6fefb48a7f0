import type { ComponentChildren } from "preact";
import { useId, useLayoutEffect, useRef, useState } from "preact/hooks";
import { useBackToClose } from "../browser/history";
import { IconButton } from "./controls";
import type { IconName } from "./icons";
import { dialogOpened, Notices } from "./notices";
import { t } from "../i18n";

interface DialogProps {
  title: string;
  onClose: () => void;
  children: ComponentChildren;
  footer?: ComponentChildren;
}

/** Open for as long as it is rendered. */
export function Dialog({ title, onClose, children, footer }: DialogProps) {
  const ref = useRef<HTMLDialogElement>(null);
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
  const closeFromOutside = (event: Event) => event.target === ref.current && onClose();
  return (
    <dialog ref={ref} aria-labelledby={id} onClose={closeFromOutside} onClick={closeFromOutside}>
      <div class="dialog-head">
        <h2 id={id} tabIndex={-1}>
          {title}
        </h2>
        <IconButton icon="close" label={t("control.close")} onClick={onClose} />
      </div>
      <div class="dialog-body" tabIndex={0} role="group" aria-labelledby={id}>
        {children}
      </div>
      {footer && <div class="dialog-foot">{footer}</div>}
      <Notices dialog={id} />
    </dialog>
  );
}

interface DialogButtonProps {
  label: string;
  title?: string;
  icon?: IconName;
  shows?: ComponentChildren;
  says?: ComponentChildren;
  look?: string;
  done?: boolean;
  foot?: ComponentChildren;
  children: ComponentChildren | ((close: () => void) => ComponentChildren);
}

/**
 * A button that opens a dialog. With an `icon` or a picture that it `shows`, the label is its name
 * and is not seen; `says` is content that names it. `done` adds a button that closes the dialog.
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
}: DialogButtonProps) {
  const [open, setOpen] = useState(false);
  const [show, close] = [() => setOpen(true), () => setOpen(false)];
  let button = (
    <button type="button" class={`button ${look}`} onClick={show}>
      {says ?? label}
    </button>
  );
  if (icon) button = <IconButton icon={icon} label={label} onClick={show} />;
  if (shows)
    button = (
      <button type="button" class={look} aria-label={label} onClick={show}>
        {shows}
      </button>
    );
  const footer = done && (
    <button type="button" class="button primary" onClick={close}>
      {t("editor.done")}
    </button>
  );
  return (
    <>
      {button}
      {open && (
        <Dialog title={title} onClose={close} footer={footer || foot}>
          {typeof children === "function" ? children(close) : children}
        </Dialog>
      )}
    </>
  );
}

interface ConfirmButtonProps {
  label: string;
  question: string;
  icon?: IconName;
  look?: string;
  onYes: () => void;
}

/** For what cannot be undone. */
export const ConfirmButton = ({ label, question, icon, look, onYes }: ConfirmButtonProps) => (
  <DialogButton label={label} icon={icon} look={look}>
    {(close) => (
      <>
        <p>{question}</p>
        <div class="row">
          <button class="button" onClick={close}>
            {t("control.cancel")}
          </button>
          <button
            class="button primary"
            onClick={() => {
              close();
              return onYes();
            }}
          >
            {t("control.confirm")}
          </button>
        </div>
      </>
    )}
  </DialogButton>
);
