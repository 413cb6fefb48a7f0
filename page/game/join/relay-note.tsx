import { t } from "#ui/i18n";
import { sharesByRelay } from "#client/host";

/** Wherever someone is about to host or join with no server. */
export const RelayNote = () => sharesByRelay() && <p class="soft">{t("reach.note")}</p>;
