import { Way, type IconName } from "#ui/controls";
import { t } from "#ui/i18n";

export const WayLink = ({ screen, icon }: { screen: string; icon: IconName }) => (
  <a class="button way" href={`#${screen}`}>
    <Way icon={icon} name={t(`home.${screen}`)} line={t(`way.${screen}`)} end="next" />
  </a>
);
