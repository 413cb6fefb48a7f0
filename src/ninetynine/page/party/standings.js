// The evening's standings. Between games, each row moves from where it was.
import { announce } from "../controls/notices.js";
import { Face } from "../faces/face.js";
import { clauses, list, t } from "../lib/i18n.js";
import { playSound } from "../lib/sound.js";
import { classes, html, useEffect } from "../lib/ui.js";
import { Name, TeamMark, figure, leadersOf, teamColour, teamName } from "./people.js";
import { say } from "./voice.js";

/** @typedef {Pick<Ranked, "points" | "gained" | "place" | "was">} Placed */

/** @param {number} number */
const signed = (number) => (number < 0 ? figure(number) : `+${figure(number)}`);

/** @param {Placed} placed */
function Climb({ was, place }) {
  const count = Math.abs(was - place);
  return html`<span class=${classes("climb", was > place && "up")}>
    ${
      count > 0 &&
      html`<svg viewBox="0 0 10 10" aria-hidden="true"><path d="M1 2h8L5 9z" /></svg>
      <span aria-hidden="true">${count}</span><span class="unseen">${t(was > place ? "standings.up" : "standings.down", { count })}</span>`
    }
  </span>`;
}

/**
 * @template {Placed} Row
 * @param {{rows: Row[], most?: number, moves?: boolean, look?: string,
 *   show: (row: Row) => {key: number, colour: string, who: Children, own?: boolean}}} props
 */
function Rows({ rows, most = Infinity, moves, look, show }) {
  const before = [...rows].sort((a, b) => a.was - b.was);
  const best = Math.max(1, ...rows.map(({ points }) => points));
  return html`<ol class=${classes("standings", moves && "moving", look)}>
    ${rows.slice(0, most).map((row, index) => {
      const { key, colour, who, own } = show(row);
      const style = {
        "--from": Math.min(before.indexOf(row), most) - index,
        "--share": Math.max(0, row.points) / best,
        "--had": Math.max(0, row.points - row.gained) / best,
      };
      return html`<li key=${key} class=${classes(`colour-${colour}`, own && "own")} style=${style}>
        <b class="place">${row.place}</b>${who}
        ${moves && html`<${Climb} ...${row} /><span class="gained">${signed(row.gained)}</span>`}
        <b class="sum-up">${figure(row.points)}<span class="unseen"> ${t("standings.points")}</span></b>
      </li>`;
    })}
  </ol>`;
}

/** @param {{party: PartyFrame, most?: number, moves?: boolean}} props */
export function Standings({ party: { guests, teams, you }, most, moves }) {
  /** @param {Team} row */
  const team = ({ team }) => ({
    key: team,
    colour: teamColour(team),
    who: html`<${TeamMark} team=${team} /><span class="named">${teamName(team)}</span>`,
  });
  /** @param {Ranked} row */
  const guest = (row) => ({
    key: row.person,
    colour: row.colour,
    own: row.person === you,
    who: html`<${Face} of=${row} mood=${row.place === 1 ? "clap" : "calm"} />
      <span class="named"><${Name} guest=${row} /></span>
      ${teams.length > 0 && html`<${TeamMark} team=${row.team} /><span class="unseen">${teamName(row.team)}</span>`}`,
  });
  return html`${teams.length > 0 && html`<${Rows} rows=${teams} moves=${moves} look="of-teams" show=${team} />`}
    <${Rows} rows=${guests} most=${most} moves=${moves} show=${guest} />`;
}

/** How the last game went for this guest. @param {Ranked} own */
export function gainWords({ gained, foresight, penalty }) {
  return clauses([
    t("standings.for_game", { points: signed(gained - foresight + penalty) }),
    foresight > 0 && t("standings.for_predictions", { points: signed(foresight) }),
    penalty > 0 && t("standings.for_calls", { points: signed(-penalty) }),
  ]);
}

/** @param {PartyFrame} party */
export function leadWords(party) {
  const names = leadersOf(party);
  if (names.length > 2) return t("standings.level");
  return t(party.teams.length ? "standings.team_leads" : "standings.leads", { names: list(names), count: names.length }); // prettier-ignore
}

/** @param {PartyFrame} party @param {boolean} aloud */
export function useBuzzer(party, aloud) {
  useEffect(() => {
    const words = `${t("standings.time")} ${leadWords(party)}`;
    playSound("buzzer");
    announce(words);
    if (aloud) say(words);
  }, []);
}

/** @param {Programme} programme @param {number} count seconds */
export const nextWords = ({ game, games }, count) =>
  t(game + 1 >= games ? "standings.final_in" : "standings.next_in", { count });
