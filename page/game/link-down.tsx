import { t } from "#ui/i18n";
import type { Link } from "#client/session/state";

/** Over a screen that has lost its connection. */
export const LinkDown = ({ link }: { link: Link }) =>
  link !== "open" && (
    <p class="link-down" role="status">
      {t(`link.${link}`)}
    </p>
  );
