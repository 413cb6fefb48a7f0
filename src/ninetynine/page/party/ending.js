// The podium, the awards, and the way to another evening.
import { DialogButton } from "../controls/dialog.js";
import { announce } from "../controls/notices.js";
import { Page } from "../controls/page.js";
import { Face } from "../faces/face.js";
import { list, t } from "../lib/i18n.js";
import { playSound } from "../lib/sound.js";
import { classes, html, useEffect } from "../lib/ui.js";
import { Podium } from "../results/podium.js";
import { Name, figure, guestsAmong, leadersOf, teamName } from "./people.js";
import { Picture } from "./picture.js";
import { Standings } from "./standings.js";
import { say } from "./voice.js";

/** @typedef {{party: import("./asking.js").Party}} Props */

const STEPS = 3;
const MOST_SHARING = 10;

/** @param {PartyFrame} party */
export function winnerWords(party) {
  const names = leadersOf(party);
  if (names.length > 2 || !party.programme?.game) return t("ending.level");
  return t(party.teams.length ? "ending.team_wins" : "ending.wins", { names: list(names), count: names.length }); // prettier-ignore
}

/** @param {Award} award */
export const awardWords = ({ title, count, best }) => [
  t(`award.${title}.${best ? "best" : "name"}`),
  title === "quick"
    ? t("award.quick.count", { seconds: figure(count / 10) })
    : t(`award.${title}.count`, { count }),
];

/** @param {Props & {aloud: boolean}} props */
export function Champions({ party, aloud }) {
  // A team is stood for by its best player.
  const teams = party.teams.flatMap((row) => {
    const best = party.guests.find(({ team }) => team === row.team);
    return best ? [{ ...best, ...row, name: teamName(row.team) }] : [];
  });
  const top = (teams.length ? teams : party.guests)
    .filter(({ place }) => place <= STEPS)
    .slice(0, MOST_SHARING);
  const words = winnerWords(party);
  useEffect(() => void (playSound("win"), announce(words), aloud && say(words)), []);
  const [places, points] = [top.map(({ place }) => place), top.map(({ points }) => points)];
  const winner = places.length && places[1] !== 1 ? 0 : null;
  return html`<${Podium} outcome=${{ winner, places, points, lives: [] }} goal=${1} players=${top} headline=${words} />`;
}

/** @param {Props & {awards: Award[]}} props */
export const Awards = ({ party, awards }) =>
  html`<ul class="awards">
    ${awards.map((award) => {
      const [[guest], [title, deed]] = [guestsAmong(party, [award.person]), awardWords(award)];
      return html`<li key=${award.title + award.person} class=${classes(award.best && "best")}>
        <${Face} of=${guest} mood="laugh" />
        <span><b>${title}</b> <${Name} guest=${guest} /> <small>${deed}</small></span>
      </li>`;
    })}
  </ul>`;

/** @param {Props} props */
export const PictureButton = ({ party }) =>
  html`<${DialogButton} label=${t("ending.picture")}>
    <${Picture} party=${party} headline=${winnerWords(party)} awardWords=${awardWords} />
  <//>`;

/** @param {Props} props */
export const AgainButton = ({ party: { leads, act } }) =>
  leads &&
  html`<button class="button primary" onClick=${() => act({ type: "again" })}>${t("ending.again")}</button>`;

/** @param {Props & {menu: Children}} props */
export function Ending({ party, menu }) {
  const { awards, you, guests } = party;
  const own = guests.find(({ person }) => person === you);
  const [mine, others] = [true, false].map((is) => awards.filter((each) => (each.person === you) === is)); // prettier-ignore
  return html`<div class="on-felt"><${Page} title=${t("party.title")} fills menu=${menu}>
    <div class="interlude">
      <${Champions} party=${party} aloud=${party.leads && !party.on_tv} />
      ${own && html`<h2>${t("ending.your_place", { place: own.place, count: guests.length })}</h2>`}
      ${mine.length > 0 && html`<${Awards} party=${party} awards=${mine} />`}
      <h2>${t("standings.title")}</h2>
      <${Standings} party=${party} />
      ${others.length > 0 && html`<h2>${t("ending.awards")}</h2><${Awards} party=${party} awards=${others} />`}
    </div>
    <div class="foot"><${PictureButton} party=${party} /><${AgainButton} party=${party} /></div>
  <//></div>`;
}
