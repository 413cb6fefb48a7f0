// What is one tap away during a game.
import { list, t } from "../lib/i18n.js";
import { prefs } from "../lib/prefs.js";
import { linkTo } from "../lib/route.js";
import { recall } from "../lib/saved.js";
import { BASE } from "../lib/site.js";
import { speakers } from "../lib/sound.js";
import { useStore } from "../lib/store.js";
import { html } from "../lib/ui.js";
import { IconButton } from "../controls/controls.js";
import { ConfirmButton, DialogButton } from "../controls/dialog.js";
import { SettingsButton } from "../controls/settings.js";
import { Face, REACTIONS } from "../faces/face.js";
import { eventWords } from "../words/events.js";
import { Invite } from "../lobby/invite.js";
import { TakeOverButton } from "../door/hand-over.js";
import { PastGames } from "../results/past.js";
import { OwnOptions, ReadingSwitch, TableOptions } from "../lobby/options.js";
import { isHost, mine, namesOf } from "../room/people.js";
import { Roster } from "../lobby/roster.js";
import { isOpenToOthers } from "../room/tickets.js";
import { leave, send } from "../room/state.js";

/** Newest first. @param {{state: InRoom}} props */
function Log({ state }) {
  const names = namesOf(state);
  const lines = state.log
    .map((event) => ({ event, text: eventWords(event, names, state.sheet) }))
    .filter(({ text }) => text)
    .reverse();
  if (!lines.length) return html`<p class="soft">${t("log.empty")}</p>`;
  return html`<ol class="log">
    ${lines.map(({ event, text }) => html`<li key=${event} class="log-${event.type}">${text}</li>`)}
  </ol>`;
}

/** @param {{state: InRoom}} props */
export const LogButton = ({ state }) =>
  html`<${DialogButton} icon="log" label=${t("log.title")}><${Log} state=${state} /><//>`;

export function MuteButton() {
  const [{ sound: wanted }, { blocked }] = [useStore(prefs), useStore(speakers)];
  const sound = wanted && !blocked;
  return html`<${IconButton} icon=${sound ? "sound" : "muted"} label=${t(sound ? "menu.mute" : "menu.unmute")}
    onClick=${() => prefs.set({ sound: !sound })} />`;
}

/** @param {{state: InRoom}} props */
export function ReactButton({ state }) {
  const me = state.room.members.find(({ id }) => id === state.you);
  /** @param {() => void} close */
  const choices = (close) => html`<div class="reactions">
    ${REACTIONS.map(
      (
        reaction,
      ) => html`<button class="button" onClick=${() => (close(), send("react", { reaction }))}>
        ${me && html`<${Face} of=${me} mood=${reaction} />`}${t(`reaction.${reaction}`)}
      </button>`,
    )}
  </div>`;
  return html`<${DialogButton} icon="smile" label=${t("menu.react")}>${choices}<//>`;
}

/** Stopping the day's first try spends it, which is said first. @param {RoomInfo} room @param {string} words */
function question({ code, day, outcome }, words) {
  const isFirstTry =
    day &&
    !outcome &&
    recall("days", /** @type {Record<string, {code: string}>} */ ({}))[day]?.code === code;
  return isFirstTry ? `${words} ${t("menu.spends_the_day")}` : words;
}

/** @param {{state: InRoom}} props */
function LeaveButton({ state }) {
  const { code } = state.room;
  if (state.you === null) return html`<a class="button" href=${linkTo(code)}>${t("door.join")}</a>`;
  const names = mine(state).map(({ name }) => name);
  const [label, asked] = isOpenToOthers(code)
    ? ["menu.leave", names.length > 1 ? "menu.leave_all_sure" : "menu.leave_sure"]
    : ["menu.discard", "menu.discard_sure"];
  return html`<${ConfirmButton} label=${t(label)} question=${question(state.room, t(asked, { names: list(names) }))} onYes=${() => leave(code)} />`;
}

/** Whatever few people need, at any point in a game. A class gives its own. @param {{state: InRoom, children?: Children}} props */
export function MenuButton({ state, children }) {
  const { room, phase } = state;
  if (room.in_class) {
    return html`<${DialogButton} icon="menu" label=${t("menu.title")}>
      <${ReadingSwitch} state=${state} /><${SettingsButton} />${children}
    <//>`;
  }
  const [isOpen, isChallenge] = [isOpenToOthers(room.code), room.day || room.rival];
  /** @param {() => void} close */
  const stopping = (close) => html`<div class="row">
    <button class="button" onClick=${() => (close(), send("pause", { paused: !room.paused }))}>
      ${t(room.paused ? "menu.resume" : "menu.pause")}
    </button>
    <${ConfirmButton} label=${t(isChallenge ? "menu.give_up" : "menu.finish")} question=${question(room, t(isChallenge ? "menu.give_up_sure" : "menu.finish_sure"))} onYes=${() => (close(), send("finish"))} />
  </div>`;
  /** @param {() => void} close */
  const contents = (close) => html`${isHost(state) && phase === "playing" && stopping(close)}
    ${
      isOpen &&
      html`<div class="row">
      <${DialogButton} label=${t("invite.title")}><${Invite} code=${room.code} /><//>
      <a class="button" href="#tv" onClick=${close}>${t("menu.tv")}</a>
    </div>`
    }
    ${isHost(state) && html`<${TableOptions} state=${state} />`}
    <${OwnOptions} state=${state} />
    ${phase !== "lobby" && html`<${Roster} state=${state} />`}
    ${phase !== "playing" && html`<${PastGames} room=${room} />`}
    <div class="row">
      ${isOpen && !isHost(state) && (phase === "lobby" || (phase === "over" && state.seat === null)) && html`<${TakeOverButton} state=${state} />`}
      <${SettingsButton} />
      <${LeaveButton} state=${state} />
      <a class="button" href=${BASE}>${t("door.home")}</a>
    </div>`;
  return html`<${DialogButton} icon="menu" label=${t("menu.title")}>${contents}<//>`;
}
