import { useEffect, useState } from "preact/hooks";
import { linkTo } from "#ui/browser/route";
import { t } from "#ui/i18n";
import { usePrizes } from "#client/prizes";
import { recall, remember } from "#client/storage/saved";

/** Under a podium, once for each. */
export function NewPrize() {
  const [{ won }, [seen]] = [usePrizes(), useState(() => recall("prizes-seen"))];
  const fresh = won.filter(({ name }) => !seen.includes(name));
  useEffect(() => {
    if (fresh.length) remember("prizes-seen", [...seen, ...fresh.map(({ name }) => name)]);
  }, [fresh.length]);
  return (
    fresh.length > 0 && (
      <a class="button small" href={linkTo("#prizes")}>
        {t(`results.won_a_${fresh[0].kind}`)}
      </a>
    )
  );
}
