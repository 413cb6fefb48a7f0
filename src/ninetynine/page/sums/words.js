// Sums in words and signs. What they are, and how they were marked, comes from the host.
import { t } from "../lib/i18n.js";
import { numeral } from "../words/cards.js";

export const LEVELS = [1, 2, 3, 4, 5, 6, 7];
/** Each level's own, in their order. @type {Sum["skill"][]} */
// prettier-ignore
export const SKILLS = [
  "within_10", "within_20", "tens_and_ones", "crossing_tens", "taking_away", "doubling", "below_zero",
];
const SIGNS = { "+": "+", "-": "−", x: "×", "/": "÷" };
const SAID = { "+": "plus", "-": "minus", x: "times", "/": "half", "=": "special" };

/** "23 + 8". @param {Sum} sum */
export const written = ({ left, sign, right }) =>
  sign === "=" ? `${numeral(left)} →` : `${numeral(left)} ${SIGNS[sign]} ${right}`;

/** "23 + 8 = 31". @param {Sum} sum */
export const solved = (sum) =>
  `${written(sum)}${sum.sign === "=" ? "" : " ="} ${numeral(sum.total)}`;

/** For a voice, which may not know the signs. @param {Sum} sum */
export function aloud({ left, sign, right }) {
  const first = left < 0 ? t("say.negative", { value: -left }) : left;
  return t(`say.${sign === "x" && right === 2 ? "double" : SAID[sign]}`, { left: first, right });
}

/** @param {Help} help */
export function helpWords({ start, hops }) {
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

/** @param {number} level */
export const levelName = (level) => t(`preset.sums-${level}`);

/** For a list to choose from. @returns {[number, string][]} */
export const levelOptions = () =>
  LEVELS.map((level) => [level, t("levels.option", { level, name: levelName(level) })]);

/** @param {Iterable<Count>} counts @returns {Count} */
export const addedUp = (counts) =>
  [...counts].reduce((a, b) => ({ asked: a.asked + b.asked, right: a.right + b.right }), {
    asked: 0,
    right: 0,
  });

/** @param {Marking} marking */
export const overall = ({ skills }) => addedUp(Object.values(skills));
