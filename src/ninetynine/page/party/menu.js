// What a guest can do at any time, and what the host can.
import { Select, Switch } from "../controls/controls.js";
import { ConfirmButton, DialogButton } from "../controls/dialog.js";
import { notify } from "../controls/notices.js";
import { PrefSwitch, SettingsButton } from "../controls/settings.js";
import { Face } from "../faces/face.js";
import { keepPlace, leave } from "../gathering/line.js";
import { t } from "../lib/i18n.js";
import { go } from "../lib/route.js";
import { html, useState } from "../lib/ui.js";
import { Invite } from "../lobby/invite.js";
import { refusalWords } from "../words/refusals.js";
import { usePlaces } from "./asking.js";
import { JoinForm } from "./door.js";
import { TurnClock } from "./lobby.js";
import { Name, teamName } from "./people.js";
import { Standings } from "./standings.js";

/** @typedef {{party: import("./asking.js").Party}} Props */

const PIN_MINUTES = 10;
const SCORING = ["place", "calls", "predictions", "final", "late", "teams", "ties"];

/** @param {Props & {guest: Ranked, close: () => void}} props */
function GuestActions({ party: { act, chosen, code }, guest: { person, name, team }, close }) {
  const [pin, setPin] = useState(/** @type {string | null | undefined} */ (null));
  const teams = Array.from({ length: chosen.teams }, (_, each) => [each, teamName(each)]);
  if (pin) {
    return html`<div role="status">
      <p>${t("roster.pin", { name, code, count: PIN_MINUTES })}</p><p class="code pin">${pin}</p>
    </div>`;
  }
  return html`${
    chosen.teams > 0 &&
    html`<${Select} label=${t("party.team")} value=${team} options=${teams}
      onChange=${(/** @type {string} */ team) => act({ type: "set_team", person, team: Number(team) })} />`
  }
    <button class="button" onClick=${() => act({ type: "hand_over", person }).then((done) => setPin(done?.pin))}>${t("party.hand_over")}</button>
    <${ConfirmButton} label=${t("party.remove")} question=${t("party.remove_sure", { name })}
      onYes=${() => (close(), act({ type: "remove", person }))} />`;
}

/** @param {Props} props */
function GuestList({ party }) {
  const { guests, chosen, away, locked, act } = party;
  const here = guests.filter(({ gone }) => !gone).sort((a, b) => a.person - b.person);
  /** @param {Ranked} guest */
  function line(guest) {
    const notes = [chosen.teams && teamName(guest.team), away.includes(guest.person) && t("seat.away")]; // prettier-ignore
    const says = html`<${Face} of=${guest} /><span><b><${Name} guest=${guest} /></b> <small>${notes.filter(Boolean).join(" · ")}</small></span>`;
    return html`<${DialogButton} key=${guest.person} label=${guest.name} look="way" says=${says}>
      ${(/** @type {() => void} */ close) => html`<${GuestActions} party=${party} guest=${guest} close=${close} />`}
    <//>`;
  }
  return html`<${Switch} label=${t("party.lock")} on=${locked} onChange=${(/** @type {boolean} */ locked) => act({ type: "lock", locked })} />
    ${chosen.teams > 0 && html`<button class="button" onClick=${() => act({ type: "balance" })}>${t("party.balance")}</button>`}
    <div class="stack">${here.map(line)}</div>`;
}

/** @param {Props & {close: () => void}} props */
function Steering({ party, close }) {
  const { programme, heardAt, act } = party;
  if (!programme || programme.stage === "over") return null;
  /** @param {Hosting} command */
  const closeAnd = (command) => (close(), act(command));
  const addTime = () =>
    closeAnd({ type: "add_time", minutes: 10 }).then((done) => done && notify(t("party.added")));
  const gone = programme.paused ? 0 : Math.round((performance.now() - heardAt) / 60_000);
  const count = Math.max(1, programme.minutes_left - gone);
  return html`<p>${programme.cut_short ? t("party.skipped") : t("party.left_of_evening", { count })}</p>
    <div class="row">
      <button class="button" onClick=${() => closeAnd({ type: "pause", paused: !programme.paused })}>${t(programme.paused ? "menu.resume" : "menu.pause")}</button>
      ${
        !programme.is_final &&
        !programme.cut_short &&
        html`<button class="button" onClick=${addTime}>${t("party.add_time")}</button>
          <${ConfirmButton} label=${t("party.skip")} question=${t("party.skip_sure")} onYes=${() => closeAnd({ type: "final" })} />`
      }
      <${ConfirmButton} label=${t("party.stop")} question=${t("party.stop_sure")} onYes=${() => closeAnd({ type: "stop" })} />
    </div>
    <${TurnClock} party=${party} />`;
}

export const Scoring = () =>
  html`<${DialogButton} label=${t("scoring.title")}>
    <ul class="facts">${SCORING.map((rule) => html`<li>${t(`scoring.${rule}`)}</li>`)}</ul>
  <//>`;

/** @param {Props & {onTv?: boolean}} props */
export function PartyMenu({ party, onTv }) {
  const { code, leads, you, programme } = party;
  const { token, host } = usePlaces().find((each) => each.code === code) ?? {};
  const goHome = () =>
    leave({ code, token: token ?? "" }).then(
      () => (
        keepPlace("parties", code, host ? { token: undefined, key: undefined } : null),
        host || go("")
      ),
      (refusal) => notify(refusalWords(refusal)),
    );
  /** @param {() => void} close */
  const contents = (close) => html`${leads && html`<${Steering} party=${party} close=${close} />`}
    <div class="row">
      ${programme?.stage === "playing" && programme.game > 1 && html`<${DialogButton} label=${t("standings.title")}><${Standings} party=${party} /><//>`}
      ${leads && html`<${DialogButton} label=${t("party.guests")}><${GuestList} party=${party} /><//>`}
      <${DialogButton} label=${t("invite.title")}><${Invite} code=${code} /><//>
      ${!onTv && html`<a class="button" href="#show" onClick=${close}>${t("menu.tv")}</a>`}
      <${Scoring} />
    </div>
    <${PrefSwitch} name="partyVoice" />
    <div class="row">
      <${SettingsButton} />
      ${!onTv && you === null && html`<${DialogButton} label=${t("party.join_in")}><${JoinForm} code=${code} /><//>`}
      ${!onTv && you !== null && html`<${ConfirmButton} label=${t("party.leave")} question=${t(party.locked && !host ? "party.leave_locked" : "party.leave_sure")} onYes=${goHome} />`}
    </div>`;
  return html`<${DialogButton} icon="menu" label=${t("menu.title")}>${contents}<//>`;
}
