import { t } from "../lib/i18n.js";
import { classes, html, useEffect, useState } from "../lib/ui.js";

/** Whole seconds until a time on the `performance.now()` clock, or else those `frozen` by a pause. @param {number} until @param {number | false} [frozen] */
export function useSecondsTo(until, frozen = false) {
  const [, tick] = useState({});
  const left = frozen === false ? until - performance.now() : 1000 * frozen;
  useEffect(() => {
    const timer = frozen === false && left > 0 ? setTimeout(() => tick({}), left % 1000) : 0;
    return () => clearTimeout(timer);
  });
  return Math.max(0, Math.ceil(left / 1000));
}

/** @param {{seconds: number, hurry?: boolean}} props */
export function TimeLeft({ seconds, hurry }) {
  const words =
    seconds < 60
      ? t("table.seconds_left", { count: seconds })
      : t("table.minutes_left", { count: Math.ceil(seconds / 60) });
  return html`<b class=${classes("time-left", hurry && "hurry")} role="timer" aria-label=${words} translate=${false}>
    ${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}
  </b>`;
}
