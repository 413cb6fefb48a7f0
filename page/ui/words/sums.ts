// Sums in words and signs. What they are, and how they were marked, comes from the host.

import type { Count, Help, Marking, Sum, Topic } from "#protocol";
import { t } from "../i18n";
import { numeral } from "./cards";

export type Skill = Sum["skill"];

const LEVELS = [1, 2, 3, 4, 5, 6, 7];
/** Each level's own, in their order. */
const LEVELS_SKILLS: Skill[] = [
  "within_10",
  "within_20",
  "tens_and_ones",
  "crossing_tens",
  "taking_away",
  "doubling",
  "below_zero",
];
const TABLES = [2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12] as const;
/** All that can be practised. */
export const SKILLS: Skill[] = [
  ...LEVELS_SKILLS,
  ...([10, 20, 100] as const).map((whole) => `bonds_${whole}` as const),
  ...TABLES.map((step) => `table_${step}` as const),
];
const SIGNS = { "+": "+", "-": "−", x: "×", "/": "÷" };
const SAID = { "+": "plus", "-": "minus", x: "times", "/": "half", "=": "special" };

const leftSide = ({ left, sign, right }: Sum) =>
  sign === "=" ? `${numeral(left)} →` : `${numeral(left)} ${SIGNS[sign]} ${right}`;

/** "23 + 8", or "7 + ? = 10". */
export const written = (sum: Sum) =>
  sum.missing ? `${sum.left} + ? = ${sum.total}` : leftSide(sum);

/** What goes before the place for the answer, and after it. */
export const aroundAnswer = (sum: Sum) =>
  sum.missing
    ? [`${sum.left} +`, `= ${sum.total}`]
    : [`${leftSide(sum)}${sum.sign === "=" ? "" : " ="}`, ""];

export const answerTo = (sum: Sum) => numeral(sum.missing ? sum.right : sum.total);

/** "23 + 8 = 31". */
export const solved = (sum: Sum) =>
  aroundAnswer(sum)
    .join(` ${answerTo(sum)} `)
    .trim();

/** For a voice, which may not know the signs. */
export function aloud({ left, sign, right, total, missing }: Sum) {
  if (missing) return t("say.missing", { left, total });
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

export function skillName(skill: string) {
  const [, family, number] = /^(bonds|table)_(\d+)$/.exec(skill) ?? [];
  if (family) return t(`aim.${family}`, { number });
  return t(`aim.${skill}`);
}

export const topicName = ({ aim, level = 1 }: Topic) =>
  aim ? skillName(aim.skill) : t("levels.option", { level, name: levelName(level) });

/** For a list to choose from. */
export const levelOptions = (): [number, string][] =>
  LEVELS.map((level) => [level, t("levels.option", { level, name: levelName(level) })]);

export const addedUp = (counts: Iterable<Count>): Count =>
  [...counts].reduce((a, b) => ({ asked: a.asked + b.asked, right: a.right + b.right }), {
    asked: 0,
    right: 0,
  });

export const overall = ({ skills }: Marking) => addedUp(Object.values(skills));
