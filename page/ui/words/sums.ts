// Sums in words and signs. What they are, and how they were marked, comes from the host.

import type { Count, Help, Marking, Sum } from "#protocol";
import { t } from "../i18n";
import { numeral } from "./cards";

const LEVELS = [1, 2, 3, 4, 5, 6, 7];
/** Each level's own, in their order. */
export const SKILLS: Sum["skill"][] = [
  "within_10",
  "within_20",
  "tens_and_ones",
  "crossing_tens",
  "taking_away",
  "doubling",
  "below_zero",
];
const SIGNS = { "+": "+", "-": "−", x: "×", "/": "÷" };
const SAID = { "+": "plus", "-": "minus", x: "times", "/": "half", "=": "special" };

/** "23 + 8". */
export const written = ({ left, sign, right }: Sum) =>
  sign === "=" ? `${numeral(left)} →` : `${numeral(left)} ${SIGNS[sign]} ${right}`;

/** "23 + 8 = 31". */
export const solved = (sum: Sum) =>
  `${written(sum)}${sum.sign === "=" ? "" : " ="} ${numeral(sum.total)}`;

/** For a voice, which may not know the signs. */
export function aloud({ left, sign, right }: Sum) {
  const first = left < 0 ? t("say.negative", { value: -left }) : left;
  return t(`say.${sign === "x" && right === 2 ? "double" : SAID[sign]}`, { left: first, right });
}

export function helpWords({ start, hops }: Help) {
  const steps = hops.map(({ by, to, half_of, stops }) => {
    if (half_of) return t("help.half", { value: half_of });
    const way = t(by > 0 ? "help.up" : "help.down", { value: Math.abs(by) });
    return stops ? t("help.to", { way, to: numeral(to) }) : way;
  });
  return t(hops[0].half_of ? "help.halves" : "help.hops", {
    start: numeral(start),
    steps: steps.join(t("comma")),
  });
}

export const levelName = (level: number) => t(`preset.sums-${level}`);

/** For a list to choose from. */
export const levelOptions = (): [number, string][] =>
  LEVELS.map((level) => [level, t("levels.option", { level, name: levelName(level) })]);

export const addedUp = (counts: Iterable<Count>): Count =>
  [...counts].reduce((a, b) => ({ asked: a.asked + b.asked, right: a.right + b.right }), {
    asked: 0,
    right: 0,
  });

export const overall = ({ skills }: Marking) => addedUp(Object.values(skills));
