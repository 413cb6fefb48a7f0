// How things stand between this page and the host of the table that it is at.

import { route } from "#ui/browser/route";
import { t } from "#ui/i18n";
import { Store, useStore } from "#ui/store";
import { hostOf, isHosted } from "#client/host";
import type { Reach } from "#client/transport";

const NOTHING_IN_THE_WAY = new Store<Reach>({
  obstacle: null,
  isAnswering: true,
  name: "",
  stoppedAt: null,
});

/** As a guest on a friend's device. */
export function useReach() {
  const { visit, reach } = hostOf(route.value.code);
  return useStore((visit && reach) || NOTHING_IN_THE_WAY);
}

/** As that friend: what is keeping guests out. */
export function useGuestsObstacle() {
  const { code } = route.value;
  return useStore((isHosted(code) && hostOf(code).reach) || NOTHING_IN_THE_WAY).obstacle;
}

export const obstacleWords = ({ obstacle, name }: Reach) =>
  obstacle === "away" && name ? t("reach.away_named", { name }) : t(`reach.${obstacle}`);

/** The time by which countdowns go. It stands still while the host's does. */
export const useHostsTime = () => useReach().stoppedAt ?? performance.now();
