// Before the deal: the code, the rules, the faces and Deal. Faces come last, so that nothing else
// moves when one arrives.
import { Differences } from "../cards/sheet.js";
import { Way } from "../controls/controls.js";
import { DialogButton } from "../controls/dialog.js";
import { Icon } from "../controls/icons.js";
import { Page } from "../controls/page.js";
import { t } from "../lib/i18n.js";
import { wary } from "../lib/taps.js";
import { html } from "../lib/ui.js";
import { hostName, isHost, seated, tableTitle } from "../room/people.js";
import { send } from "../room/state.js";
import { isOpenToOthers } from "../room/tickets.js";
import { MenuButton } from "../table/menu.js";
import { Crowd } from "./crowd.js";
import { afterAddingGuest, useGuests } from "./guests.js";
import { Code, InviteButton, NetworkHelp, useSite } from "./invite.js";
import { TodaysRules } from "./todays-rules.js";

const LEVELS = ["easy", "medium", "hard"];

const AddBot = () =>
  html`<${DialogButton} label=${t("roster.add_bot")} look="small" says=${html`<${Icon} name="bot" />${t("roster.add_bot")}`}>
    ${(/** @type {() => void} */ close) =>
      LEVELS.map(
        (
          level,
        ) => html`<button class="button way" onClick=${() => (close(), send("add_bot", { level }))}>
          <${Way} name=${t(`skill.${level}`)} line=${t(`skill.${level}.line`)} end="plus" />
        </button>`,
      )}
  <//>`;

/** The host's button to deal, or who everyone is waiting for. @param {{state: InRoom, label: string}} props */
export function StartButton({ state, label }) {
  if (!isHost(state)) {
    return html`<p class="waiting">${t("lobby.waiting", { name: hostName(state) })}</p>`;
  }
  const ready = state.room.members.filter(({ plays, gone }) => plays && !gone).length > 1;
  if (!ready) {
    return html`<p class="waiting">${t(isOpenToOthers(state.room.code) ? "lobby.alone" : "error.score_few")}</p>
      <button key="bot" class="button" onClick=${() => send("add_bot", { level: "medium" })}>${t("lobby.play_bot")}</button>`;
  }
  return html`<button key="deal" ref=${wary} class="button primary big" onClick=${() => afterAddingGuest(() => send("start"))}>${label}</button>`;
}

/** @param {{state: InRoom}} props */
export function Lobby({ state }) {
  const { code } = state.room;
  const [site, count] = [useSite(), seated(state).length];
  const isOpen = isOpenToOthers(code);
  useGuests(state);
  return html`<${Page} title=${tableTitle(code)} wide fills menu=${html`<${MenuButton} state=${state} />`}>
    <div class="lobby">
      <div class="stack">
        ${isOpen && html`<${Code} code=${code} site=${site}><${InviteButton} code=${code} site=${site} /><//>`}
        <${TodaysRules} state=${state} />
      </div>
      <section class="gathering on-felt">
        <header><h2>${t("lobby.players", { count })}</h2>${isHost(state) && html`<${AddBot} />`}</header>
        <${Crowd} state=${state} />
        ${isHost(state) && count > 2 && html`<p class="soft">${t("lobby.order")}</p>`}
      </section>
      <div class="stack">
        ${isHost(state) ? isOpen && html`<${NetworkHelp} site=${site} />` : state.sheet.preset !== "classic" && html`<${Differences} sheet=${state.sheet} />`}
      </div>
    </div>
    <div class="foot"><${StartButton} state=${state} label=${t("lobby.start")} /></div>
  <//>`;
}
