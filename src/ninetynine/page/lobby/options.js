import { t } from "../lib/i18n.js";
import { prefs } from "../lib/prefs.js";
import { useStore } from "../lib/store.js";
import { html } from "../lib/ui.js";
import { Select, Switch } from "../controls/controls.js";
import { useVoiceNote } from "../controls/settings.js";
import { AddGuest } from "./guests.js";
import { callingOf, mine } from "../room/people.js";
import { childAt, isOpenToOthers } from "../room/tickets.js";
import { send } from "../room/state.js";

const CLOCKS = [0, 5, 10, 15, 30, 60];
const PACES = ["slow", "normal", "fast", "instant"];

/** The host's settings for the table. @param {{state: InRoom}} props */
export function TableOptions({ state }) {
  const { clock, pace, hints, locked } = state.room.options;
  const clocks = [...new Set([...CLOCKS, clock])].sort((a, b) => a - b);
  return html`<div class="row">
      <${Select} label=${t("options.clock")} value=${clock}
        options=${clocks.map((count) => [count, count ? t("options.seconds", { count }) : t("options.off")])}
        onChange=${(/** @type {string} */ seconds) => send("set_options", { clock: Number(seconds) })} />
      <${Select} label=${t("options.pace")} value=${pace} options=${PACES.map((key) => [key, t(`pace.${key}`)])}
        onChange=${(/** @type {Options["pace"]} */ pace) => send("set_options", { pace })} />
    </div>
    <div>
      ${!state.room.day && html`<${Switch} label=${t("options.hints")} on=${hints} onChange=${(/** @type {boolean} */ hints) => send("set_options", { hints })} />`}
      ${
        isOpenToOthers(state.room.code) &&
        html`<${Switch} label=${t("options.locked")} note=${t("options.locked_note")} on=${locked}
          onChange=${(/** @type {boolean} */ locked) => send("set_options", { locked })} />`
      }
    </div>`;
}

/** "Call the total", for each person on this device. @param {{state: InRoom}} props */
function PracticeSwitches({ state }) {
  const people = mine(state).filter(({ plays }) => plays);
  return people.map(
    (
      each,
      place,
    ) => html`<${Switch} on=${Boolean(callingOf(state, each))} note=${place === 0 && t("sums.note")}
      label=${people.length > 1 ? t("sums.switch_for", { name: each.name }) : t("sums.switch")}
      onChange=${(/** @type {boolean} */ on) => send("set_calling", { member: each.id, calling: on ? "on" : "off" })} />`,
  );
}

/** @param {{state: InRoom}} props */
export function ReadingSwitch({ state }) {
  const [{ readSums }, note] = [useStore(prefs), useVoiceNote()];
  return (
    mine(state).some((each) => callingOf(state, each)) &&
    html`<${Switch} label=${t("sums.read_all")} note=${note} on=${readSums} onChange=${(/** @type {boolean} */ on) => prefs.set({ readSums: on })} />`
  );
}

/** What each device chooses for itself. @param {{state: InRoom}} props */
export function OwnOptions({ state }) {
  const { room, phase, you } = state;
  const me = room.members.find(({ id }) => id === you);
  if (!me) return null;
  return html`<div>
      ${
        phase === "lobby" &&
        isOpenToOthers(room.code) &&
        html`<${Switch} label=${t("lobby.playing")} on=${me.plays} onChange=${(/** @type {boolean} */ plays) => send("set_playing", { plays })} />`
      }
      ${!childAt(room.code) && html`<${PracticeSwitches} state=${state} />`}
      <${ReadingSwitch} state=${state} />
    </div>
    ${phase === "lobby" && html`<${AddGuest} />`}`;
}
