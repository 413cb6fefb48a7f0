import { useFocus } from "#ui/browser/focus";
import { t } from "#ui/i18n";

export const NextButton = ({ onClick }: { onClick: () => void }) => (
  <button class="button primary" ref={useFocus()} onClick={onClick}>
    {t("learn.next")}
  </button>
);
