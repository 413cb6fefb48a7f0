import { t } from "../i18n";
import { isTemporary, type Refusal } from "../refusal";
import { refusalWords, untranslated } from "../words/refusals";

/** `onRetry` is offered where the same request might work another time. */
export function Problem({
  error,
  onRetry,
}: {
  error?: Refusal | null | false;
  onRetry?: () => void;
}) {
  if (!error) return null;
  const english = untranslated(error);
  return (
    <>
      <p class="problem" role="alert">
        {refusalWords(error)}
        {english && (
          <>
            {" "}
            <small lang="en">{english}</small>
          </>
        )}
      </p>
      {onRetry && isTemporary(error) && (
        <button type="button" class="button primary" onClick={onRetry}>
          {t("control.retry")}
        </button>
      )}
    </>
  );
}
