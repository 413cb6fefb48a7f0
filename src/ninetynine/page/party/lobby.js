// Before the first game: the code, who has come, and the host's three choices.
import { Select, Switch, TextField } from "../controls/controls.js";
import { Page } from "../controls/page.js";
import { useUsualRules } from "../house-rules/library.js";
import { RulesPicker } from "../house-rules/picker.js";
import { t } from "../lib/i18n.js";
import { html, useState } from "../lib/ui.js";
import { Code, InviteButton, NetworkHelp, useSite } from "../lobby/invite.js";
import { rulesName } from "../words/rules.js";
import { Company } from "./people.js";

/** @typedef {{party: import("./asking.js").Party}} Props */

const MINUTES = [10, 20, 30, 40, 50, 60, 75, 90];
const TURNS = [6, 10, 15, 20, 30, 45, 60];
const FEWEST = 3;

/** @param {number} teams */
const sidesWords = (teams) => t(teams ? "party.teams" : "party.no_teams", { count: teams });

/** @param {PartyFrame} party */
export const chosenWords = ({ chosen, sheet }) =>
  [
    t("party.minutes", { count: chosen.minutes }),
    sidesWords(chosen.teams),
    sheet && !chosen.tour ? rulesName(sheet) : t("party.tour"),
  ].join(" · ");

/** @param {Props} props */
export const TurnClock = ({ party: { chosen, act } }) =>
  html`<${Select} label=${t("party.clock")} value=${chosen.clock} options=${TURNS.map((count) => [count, t("party.seconds", { count })])}
    onChange=${(/** @type {string} */ clock) => act({ type: "choose", clock: Number(clock) })} />`;

/** @param {Props} props */
function Forfeit({ party: { chosen, act } }) {
  const [draft, setDraft] = useState(/** @type {string | null} */ (null));
  /** @param {string} forfeit */
  const choose = (forfeit) => act({ type: "choose", forfeit }).then(() => setDraft(null));
  return html`<${Switch} label=${t("party.forfeits")} note=${t("party.forfeits_note")} on=${chosen.forfeit !== ""}
      onChange=${(/** @type {boolean} */ on) => choose(on ? t("party.usual_forfeit") : "")} />
    ${chosen.forfeit && html`<${TextField} label=${t("party.forfeit")} value=${draft ?? chosen.forfeit} maxlength="200" onInput=${setDraft} onChange=${() => draft === null || choose(draft)} />`}`;
}

/** @param {Props} props */
export function Choices({ party }) {
  const { chosen, sheet, act } = party;
  const usual = useUsualRules();
  const lengths = [...new Set([...MINUTES, chosen.minutes])].sort((a, b) => a - b);
  return html`<div class="panel">
    <div class="row">
      <${Select} label=${t("party.length")} value=${chosen.minutes} options=${lengths.map((count) => [count, t("party.minutes", { count })])}
        onChange=${(/** @type {string} */ minutes) => act({ type: "choose", minutes: Number(minutes) })} />
      <${Select} label=${t("party.sides")} value=${chosen.teams} options=${[0, 2, 3, 4].map((teams) => [teams, sidesWords(teams)])}
        onChange=${(/** @type {string} */ teams) => act({ type: "choose", teams: Number(teams) })} />
      <${Select} label=${t("party.games")} value=${chosen.tour ? "tour" : "own"} options=${[
        ["tour", t("party.tour")],
        ["own", t("party.own_rules")],
      ]}
        onChange=${(/** @type {string} */ games) => act({ type: "choose", rules: games === "tour" ? null : usual.rules })} />
    </div>
    ${
      sheet &&
      html`<${RulesPicker} file=${sheet.file} line=${t("party.for_points")} onChoose=${(/** @type {RuleFile} */ rules) => act({ type: "choose", rules })}>
      <p class="soft">${t("party.for_points")}</p>
    <//>`
    }
    <details>
      <summary>${t("control.more_things")}</summary>
      <div class="stack"><${TurnClock} party=${party} /><${Forfeit} party=${party} /></div>
    </details>
  </div>`;
}

/** @param {Props} props */
export function StartButton({ party: { leads, headcount, chosen, act } }) {
  const missing = Math.max(FEWEST, chosen.teams) - headcount;
  if (leads && missing <= 0)
    return html`<button class="button primary big" onClick=${() => act({ type: "start" })}>${t("party.start")}</button>`;
  return html`<p class="waiting" role="status">${missing > 0 ? t("party.missing", { count: missing }) : t("party.wait")}</p>`;
}

/** @param {Props & {menu: Children}} props */
export function PartyLobby({ party, menu }) {
  const { code, leads, guests, headcount } = party;
  const site = useSite();
  return html`<${Page} title=${t("party.title")} wide fills menu=${menu}>
    <div class="party-lobby">
      <div class="stack">
        <${Code} code=${code} site=${site}><${InviteButton} code=${code} site=${site} /><//>
        ${leads && html`<${NetworkHelp} site=${site} />`}
        ${leads ? html`<${Choices} party=${party} />` : html`<p class="chosen">${chosenWords(party)}</p>`}
      </div>
      <section class="gathering on-felt">
        <header>
          <h2>${t("party.here", { count: headcount })}</h2>
          ${leads && html`<a class="button small" href="#show">${t("menu.tv")}</a>`}
        </header>
        <${Company} party=${party} />
        ${headcount > guests.length && html`<p>${t("party.others", { count: headcount - guests.length })}</p>`}
      </section>
    </div>
    <div class="foot"><${StartButton} party=${party} /></div>
  <//>`;
}
