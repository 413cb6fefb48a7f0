// A change to one card or one total. Only Cancel throws it away.

import type { ComponentChildren, ComponentProps } from "preact";
import { useRef, useState } from "preact/hooks";
import { Dialog, Problem, Stepper } from "#ui/controls";
import { t } from "#ui/i18n";
import type { Refusal } from "#ui/refusal";
import type { Saved } from "#client/storage/registry";
import { remember, stored } from "#client/storage/saved";
import type { DraftKey } from "./draft";

/**
 * The edit that is open, which a reload opens again. Unlike `useSaved`, it opens in no other tab.
 */
export function useOpenEdit<K extends `${DraftKey}-${"card" | "line"}`>(key: K) {
  const [edit, setEdit] = useState(() => stored(key));
  function change(next: Saved[K] | null) {
    remember(key, next);
    setEdit(next);
  }
  return [edit, change] as const;
}

/** Its number counts as it is typed, since Back does not leave the field first. */
export const LiveStepper = (props: ComponentProps<typeof Stepper>) => (
  <Stepper {...props} onType={props.onChange} />
);

interface EditDialogProps {
  title: string;
  isChanged?: boolean;
  onSave: () => Promise<unknown>;
  onRemove?: () => Promise<unknown>;
  onClose: () => void;
  children: ComponentChildren;
}

/**
 * Closing it any other way is Done, if anything has changed. It stays open until that is accepted.
 */
export function EditDialog({
  title,
  isChanged,
  onSave,
  onRemove,
  onClose,
  children,
}: EditDialogProps) {
  const [error, setError] = useState<Refusal | null>(null);
  const [reopenings, setReopenings] = useState(0);
  const saving = useRef<Promise<boolean> | null>(null);
  /** Once only, or Done and then Back would add a line to itself. */
  function finish(action: () => Promise<unknown>) {
    saving.current ??= action().then(
      () => {
        onClose();
        return true;
      },
      (refusal) => {
        saving.current = null;
        setError(refusal);
        return false;
      },
    );
    return saving.current;
  }
  async function dismiss() {
    if (!isChanged) return onClose();
    // Escape has closed it already.
    if (!(await finish(onSave))) setReopenings(reopenings + 1);
  }
  const footer = (
    <>
      <Problem error={error} />
      <div class="row">
        <button class="button" onClick={onClose}>
          {t("control.cancel")}
        </button>
        {onRemove && (
          <button class="button" onClick={() => finish(onRemove)}>
            {t("totals.remove")}
          </button>
        )}
        <button class="button primary" onClick={() => finish(onSave)}>
          {t("editor.done")}
        </button>
      </div>
    </>
  );
  return (
    <Dialog key={reopenings} footer={footer} title={title} onClose={dismiss}>
      {children}
    </Dialog>
  );
}
