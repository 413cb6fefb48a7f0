import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { Problem, TextField } from "#ui/controls";
import { onSubmit } from "#ui/dom";
import { useAction } from "#ui/hooks";
import { t } from "#ui/i18n";

interface Props {
  onPin: (pin: string) => Promise<unknown>;
  label?: string;
  button?: ComponentChildren;
}

/** Where the number is typed that lets this device into someone's place. */
export function PinForm({ onPin, label = t("join.pin"), button }: Props) {
  const [pin, setPin] = useState("");
  const { run, error } = useAction(onPin);
  return (
    <>
      <form class="with-button" onSubmit={onSubmit(() => run(pin))}>
        <TextField label={label} value={pin} onInput={setPin} inputMode="numeric" maxLength={12} />
        {button ?? <button class="button">{t("join.take")}</button>}
      </form>
      <Problem error={error} />
    </>
  );
}

export const TakeOverForm = ({ onPin }: Pick<Props, "onPin">) => (
  <>
    <PinForm onPin={onPin} />
    <p class="soft">{t("join.pin_help")}</p>
  </>
);
