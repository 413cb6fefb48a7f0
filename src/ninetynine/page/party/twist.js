// Each game is brought in with its twist on one card.
import { Card, GroupCard } from "../cards/card.js";
import { announce } from "../controls/notices.js";
import { t } from "../lib/i18n.js";
import { playSound } from "../lib/sound.js";
import { classes, html, useEffect } from "../lib/ui.js";
import { rulesName } from "../words/rules.js";
import { say } from "./voice.js";

/** @typedef {import("./asking.js").Evening} Evening */

const CARDS_SHOWN = 4;
/** Where a twist has more changed cards than there is room for, these are the ones that its line names. @type {Record<string, string[]>} */
const NAMED = {
  "33-66-99": ["2H", "JS"],
  taiwanese: ["5H", "QS", "AS"],
  boxed: ["HOLD", "REVERSE", "DOUBLE", "99"],
  98: ["10H", "JS", "QD", "KC"],
  100: ["AS", "2S", "QH", "10D"],
};

/** @param {Programme} programme */
export const gameWords = ({ game, games, is_final }) =>
  is_final ? t("twist.final.name") : t("party.game", { game, games });

/** @param {Evening} party */
export function twistWords({ programme: { twist }, sheet }) {
  if (twist === "own") return [rulesName({ ...sheet, altered: false }), t("twist.own")];
  if (twist === "final")
    return [t("twist.final.name"), t(sheet.goal ? "twist.final.points" : "twist.final.lives", { count: sheet.lives })]; // prettier-ignore
  return [t(`twist.${twist}.name`), t(`twist.${twist}.line`)];
}

/** @param {{party: Evening}} props */
function Powers({ party: { programme, sheet } }) {
  if (programme.twist === "calls") return html`<b class="a-call" translate=${false}>47 + 8 = ?</b>`;
  if (programme.twist in NAMED)
    return NAMED[programme.twist].map((card) => html`<${Card} card=${card} sheet=${sheet} />`);
  const powers = sheet.groups.filter(({ face_value }) => !face_value);
  const changed = powers.filter(({ changed }) => changed);
  const shown = changed.length ? changed : powers.filter(({ shield }) => shield);
  return shown
    .slice(0, CARDS_SHOWN)
    .map((group) => html`<${GroupCard} group=${group} sheet=${sheet} />`);
}

/** @param {{party: Evening, seconds: number, aloud?: boolean}} props */
export function Twist({ party, seconds, aloud }) {
  const [name, line] = twistWords(party);
  const { is_final, game } = party.programme;
  useEffect(() => {
    announce(`${name}. ${line}`);
    playSound(is_final ? "duel" : "deal");
    if (aloud) say(`${name}. ${line}`);
  }, [game]);
  return html`<section class=${classes("twist", is_final && "of-the-final")}>
    <h2>${name}</h2>
    <div class="powers" aria-hidden="true"><${Powers} party=${party} /></div>
    <p>${line}</p>
    <b class="starts-in" role="timer" aria-label=${t("party.starts_in", { count: seconds })}>${seconds}</b>
  </section>`;
}
