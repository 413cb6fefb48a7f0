// Guests and teams, as a party draws and names them.
import { Icon, Pip } from "../controls/icons.js";
import { Face } from "../faces/face.js";
import { catalogue, t } from "../lib/i18n.js";
import { classes, html } from "../lib/ui.js";

/** As the host colours their members. The suit is for those who cannot tell the colours apart. */
const TEAMS = /** @type {const} */ ([["H", "red"], ["S", "sky"], ["D", "yellow"], ["C", "purple"]]); // prettier-ignore

/** @param {number} team */
export const teamName = (team) => t(`team.${TEAMS[team][0]}`);
/** @param {number} team */
export const teamColour = (team) => TEAMS[team][1];
/** @param {number} number */
export const figure = (number) => number.toLocaleString(catalogue.value.language).replace("-", "−");

/** @param {{team: number}} props */
export const TeamMark = ({ team }) =>
  html`<span class="team-mark colour-${teamColour(team)}"><${Pip} name=${TEAMS[team][0]} /></span>`;

/** @param {{guest: {name: string}}} props */
export const Name = ({ guest }) => html`<bdi translate=${false}>${guest.name}</bdi>`;

/** @param {{guests: Ranked[], away?: number[], mood?: import("../faces/face.js").Mood}} props */
export const Faces = ({ guests, away = [], mood }) =>
  html`<ul class="guests">
    ${guests.map(
      (guest) => html`<li key=${guest.person} class="guest colour-${guest.colour}">
        <${Face} of=${guest} mood=${mood} />
        <span class="name-tag"><${Name} guest=${guest} /></span>
        ${away.includes(guest.person) && html`<${Icon} name="away" /><span class="unseen">${t("seat.away")}</span>`}
      </li>`,
    )}
  </ul>`;

/** Everyone who is here, in their teams. @param {{party: import("./asking.js").Party}} props */
export function Company({ party: { guests, chosen, away } }) {
  const here = guests.filter(({ gone }) => !gone).sort((a, b) => a.person - b.person);
  const teams = Array.from({ length: chosen.teams }, (_, team) => team);
  return html`<div class=${classes("company-of", chosen.teams > 0 && "teams")} style=${{ "--crowd": here.length }}>
    ${!chosen.teams && html`<${Faces} guests=${here} away=${away} />`}
    ${teams.map(
      (team) => html`<div key=${team}>
        <h3><${TeamMark} team=${team} />${teamName(team)}</h3>
        <${Faces} guests=${here.filter((guest) => guest.team === team)} away=${away} />
      </div>`,
    )}
  </div>`;
}

/** @param {PartyFrame} party @param {number[]} people */
export const guestsAmong = ({ guests }, people) =>
  people.flatMap((who) => guests.filter(({ person }) => person === who));

/** Who is first, or they who share it: teams, if there are any. @param {PartyFrame} party */
export const leadersOf = ({ teams, guests }) =>
  teams.length
    ? teams.filter(({ place }) => place === 1).map(({ team }) => teamName(team))
    : guests.filter(({ place }) => place === 1).map(({ name }) => name);
