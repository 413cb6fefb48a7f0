import { useLayoutEffect } from "preact/hooks";
import { isDialogOpen } from "#ui/controls";
import { Face } from "#ui/faces";
import { t } from "#ui/i18n";
import { Moment, type MomentProps } from "./moment";

/** A moment that fills the screen. A tap anywhere on it, or a key, ends the wait. */
export function Held({ onSkip, ...staging }: MomentProps & { onSkip: () => void }) {
  /** A key that would play a card only skips, since the new hand has not been seen. */
  function pressed(event: KeyboardEvent) {
    const acts = /^(Enter|Escape| |\d)$/.test(event.key) || event.code.startsWith("Digit");
    const inBar = (event.target as Element).closest(".top-bar :is(a, button)");
    if (
      isDialogOpen() ||
      inBar ||
      event.ctrlKey ||
      event.metaKey ||
      !(acts || event.key.length === 1)
    )
      return;
    if (acts) {
      event.preventDefault();
      event.stopImmediatePropagation();
    }
    onSkip();
  }
  useLayoutEffect(() => {
    addEventListener("keydown", pressed, true);
    return () => removeEventListener("keydown", pressed, true);
  });
  return (
    <div class="held">
      <Moment key={staging.stuck.cause} {...staging} />
      <div class="onlookers" aria-hidden="true">
        {staging.sitters.map(
          (sitter) =>
            sitter.reaction && (
              <p key={sitter.reaction}>
                <Face of={sitter} mood={sitter.reaction.reaction} />
                {t(`reaction.${sitter.reaction.reaction}`)}
              </p>
            ),
        )}
      </div>
      <button class="skip" onClick={onSkip}>
        <span>{t("table.skip")}</span>
      </button>
    </div>
  );
}
