import { useEffect } from "preact/hooks";
import { announce } from "#ui/controls";
import { useInterval, useRedraw } from "#ui/hooks";
import { t } from "#ui/i18n";
import type { InGame } from "#client/session/state";
import { awaited, hasGone, isShared, seated } from "../people";
import { useHostsTime } from "../reach";

const HURRY_SECONDS = 5;

/** Whose turn it is, in a few words. */
export function statusWords(state: InGame, impersonal?: boolean) {
  const { view, room } = state;
  const { name } = seated(state)[view.turn ?? 0];
  const away = awaited(state);
  if (room.paused) return t("table.paused");
  if (away) return t(hasGone(state, away) ? "table.gone" : "table.away", { name: away.name });
  const yours = view.legal.length > 0 && !impersonal && !isShared(state);
  if (view.demand)
    return t(yours ? "table.your_demand" : "table.demand", { name, count: view.demand });
  return yours ? t("table.your_turn") : t("table.turn", { name });
}

/** Whether there is more to say than the lit seat says. */
export const isUnusual = (state: InGame) =>
  Boolean(state.room.paused || state.view.demand || awaited(state));

interface CountdownProps {
  deadline: number;
  warn?: boolean;
  from?: number;
}

/** The turn clock. It shows only `from` so many seconds. */
export function Countdown({ deadline, warn, from = Infinity }: CountdownProps) {
  useInterval(useRedraw(), 250);
  const count = Math.max(0, Math.ceil((deadline - useHostsTime()) / 1000));
  const words = t("table.seconds_left", { count });

  useEffect(() => {
    if (warn && count === HURRY_SECONDS) announce(words);
  }, [count]);
  if (count > from) return null;
  return (
    <span
      class={`countdown ${count <= HURRY_SECONDS ? "hurry" : ""}`}
      role="timer"
      aria-label={words}
    >
      {count}
    </span>
  );
}
