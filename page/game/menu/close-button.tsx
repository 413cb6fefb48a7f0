import { go } from "#ui/browser/route";
import { ConfirmButton, notifyRefusal } from "#ui/controls";
import { t } from "#ui/i18n";
import { closeHosted } from "#client/hosted";

/** For a table or a party that runs on this device. */
export const CloseButton = ({ code }: { code: string }) => (
  <ConfirmButton
    label={t("hosting.close")}
    question={t("hosting.close_sure")}
    onYes={() => closeHosted(code).then(() => go("", true), notifyRefusal)}
  />
);
