import { classes } from "#ui/dom";
import { useRedraw, useTimeout } from "#ui/hooks";
import { t } from "#ui/i18n";
import { useHostsTime } from "./reach";

const SOONEST_MS = 50;

/**
 * Whole seconds until a time on the `performance.now()` clock, or else those `frozen` by a pause.
 */
export function useSecondsTo(until: number, frozen: number | false = false) {
  const now = useHostsTime();
  const left = frozen === false ? until - now : 1000 * frozen;
  useTimeout(useRedraw(), frozen === false && left > 0 && Math.max(left % 1000, SOONEST_MS));
  return Math.max(0, Math.ceil(left / 1000));
}

export function TimeLeft({ seconds, hurry }: { seconds: number; hurry?: boolean }) {
  const words =
    seconds < 60
      ? t("table.seconds_left", { count: seconds })
      : t("table.minutes_left", { count: Math.ceil(seconds / 60) });
  return (
    <b
      class={classes("time-left", hurry && "hurry")}
      role="timer"
      aria-label={words}
      translate={false}
    >
      {Math.floor(seconds / 60)}:{String(seconds % 60).padStart(2, "0")}
    </b>
  );
}
