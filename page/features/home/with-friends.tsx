import { IS_STATIC } from "#ui/browser/site";
import { Page } from "#ui/controls";
import { t } from "#ui/i18n";
import { FriendlyFaces } from "#game/friendly-faces";
import { WayLink } from "./way-link";

export const WithFriends = () => (
  <Page title={t("friends.title")}>
    <FriendlyFaces />
    <WayLink screen="host" icon="friends" />
    <WayLink screen="party" icon="tv" />
    <WayLink screen="join" icon="play" />
    <WayLink screen="local" icon="phone" />
    {IS_STATIC && (
      <a class="button plain" href="#server">
        {t("friends.use_server")}
      </a>
    )}
  </Page>
);
