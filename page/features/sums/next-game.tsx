import { linkTo } from "#ui/browser/route";
import { Problem } from "#ui/controls";
import { t } from "#ui/i18n";
import { levelName } from "#ui/words";
import { childCalled, useChildren } from "#client/children";
import type { InRoom } from "#client/session/state";
import { placeAt } from "#client/tables";
import { useDeal, useLevel } from "./deal";

export function NextGame({ state }: { state: InRoom }) {
  useChildren();
  const table = placeAt(state.room.code);
  const child = childCalled(table?.child);
  const { play, busy, error } = useDeal();
  const { value: level } = useLevel(child);
  // Going down is not announced: the next game is simply easier.
  const isUp = child && level && level > (table?.level ?? child.level);
  return (
    <>
      <Problem error={error} />
      {isUp && (
        <p class="level-up" role="status">
          {t("levels.up", { name: levelName(level) })}
        </p>
      )}
      {child && (
        <button class="button primary big" aria-busy={busy} onClick={() => play(child, true)}>
          {t("children.again")}
        </button>
      )}
      <a class="button" href={linkTo("#sums")}>
        {t("children.switch")}
      </a>
    </>
  );
}
