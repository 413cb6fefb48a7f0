// One person or bot in the room: how they stand, and what can be done about them.
import { ConfirmButton } from "../controls/dialog.js";
import { announce } from "../controls/notices.js";
import { Face } from "../faces/face.js";
import { rememberLook, takenBy } from "../faces/looks.js";
import { LookButton } from "../faces/picker.js";
import { ROBOTS } from "../faces/robots.js";
import { clauses, t } from "../lib/i18n.js";
import { html } from "../lib/ui.js";
import { isAway, isHost, mine, seated } from "../room/people.js";
import { send } from "../room/state.js";
import { isOpenToOthers } from "../room/tickets.js";

/** @param {InRoom} state @param {Member} member */
export function standing(state, member) {
  const { room, you, phase } = state;
  return clauses([
    member.id === you && t("seat.you"),
    member.id === room.host && isOpenToOthers(room.code) && t("roster.host"),
    member.bot && t(member.gone ? "roster.gone" : `level.${member.bot}`),
    member.program && t("level.program"),
    member.device !== member.id &&
      t(member.device === you ? "roster.this_device" : "roster.shares"),
    phase === "lobby" && member.id === room.dealer && t("roster.deals"),
    member.seat === null && t(member.plays ? "roster.next_game" : "roster.not_playing"),
    member.minded && (phase === "playing" || isAway(state, member)) && t("roster.minded"),
    isAway(state, member) && t("seat.away"),
    member.wins > 0 && t("results.wins", { count: member.wins }),
  ]);
}

/** What a bot likes to say. @param {Character} character */
export const motto = ({ face }) => face in ROBOTS && t(`motto.${face}`);

/** What the picker needs for someone on this device. @param {InRoom} state @param {Member} member */
export const lookChoice = (state, member) => ({
  look: member,
  taken: takenBy(state.room.members),
  /** @param {Look} look */
  onChoose(look) {
    if (send("set_look", { look, member: member.id }))
      rememberLook(look, mine(state).indexOf(member));
  },
});

/** @param {InRoom} state @param {Member} member @param {number} place */
export function moveTo(state, { id, name, seat }, place) {
  const order = seated(state)
    .map((player) => player.id)
    .filter((other) => other !== id);
  if (seat === null || place === seat || place < 0 || place > order.length) return;
  order.splice(place, 0, id);
  if (send("arrange", { order })) announce(t("roster.moved", { name, place: place + 1 }));
}

/** @typedef {{state: InRoom, member: Member, close: () => void}} About */

/** What the host can do for, or about, one of them. @param {About} props */
export function MemberActions({ state, member, close }) {
  const { id, name, bot } = member;
  /** @param {string} label @param {() => unknown} action */
  const button = (label, action) =>
    html`<button class="button" onClick=${() => (close(), action())}>${label}</button>`;
  const remove = () => send("remove", { member: id });
  if (bot) return state.phase === "lobby" && button(t("roster.remove", { name }), remove);
  const playing = state.phase === "playing" && member.seat !== null;
  return html`${playing && !member.handed_to_bot && button(t("roster.mind", { name }), () => send("mind", { member: id }))}
    ${isOpenToOthers(state.room.code) && button(t("roster.hand_over"), () => send("hand_over", { member: id }))}
    ${
      id !== state.you &&
      html`<${ConfirmButton} label=${t("roster.remove", { name })} question=${t("roster.remove_sure", { name })}
        onYes=${() => (close(), remove())} />`
    }`;
}

/** @param {About} props */
function Seating({ state, member }) {
  const [seat, last] = [member.seat ?? 0, seated(state).length - 1];
  return html`<div class="row">
      <button class="button" aria-disabled=${seat === 0} onClick=${() => moveTo(state, member, seat - 1)}>${t("roster.earlier")}</button>
      <button class="button" aria-disabled=${seat === last} onClick=${() => moveTo(state, member, seat + 1)}>${t("roster.later")}</button>
    </div>
    <button class="button" aria-disabled=${member.id === state.room.dealer} onClick=${() => send("set_dealer", { member: member.id })}>
      ${t("roster.make_dealer", { name: member.name })}
    </button>`;
}

/** What a tap on someone's face opens. @param {About} props */
export function Person(props) {
  const { state, member } = props;
  const [isOwn, says] = [member.device === state.you, motto(member)];
  const place = member.seat !== null && t("roster.seat", { place: member.seat + 1 });
  return html`<div class="name-and-face person">
      ${isOwn ? html`<${LookButton} ...${lookChoice(state, member)} />` : html`<${Face} of=${member} />`}
      <p>${says && html`<b>“${says}”</b>`}<small>${clauses([place, standing(state, member)])}</small></p>
    </div>
    ${isHost(state) && state.phase === "lobby" && member.seat !== null && html`<${Seating} ...${props} />`}
    ${isHost(state) && html`<${MemberActions} ...${props} />`}`;
}
