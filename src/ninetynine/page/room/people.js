// Questions about who is in the room.
import { t } from "../lib/i18n.js";
import { isOpenToOthers } from "./tickets.js";

/** By seat. @param {InRoom} state */
export const seated = ({ room }) =>
  room.members.filter(({ seat }) => seat !== null).sort((a, b) => (a.seat ?? 0) - (b.seat ?? 0));

/** @param {InRoom} state */
export const namesOf = (state) => seated(state).map(({ name }) => name);

/** The members whom this device plays for. @param {InRoom} state */
export const mine = ({ room, you }) => room.members.filter(({ device }) => device === you);

/** Whether this device is passed between several players. @param {InRoom} state */
export const isShared = (state) => mine(state).filter(({ seat }) => seat !== null).length > 1;

/** @param {InRoom} state */
export const isHost = ({ room, you }) => you !== null && you === room.host;

/** @param {InRoom} state @param {Member} member */
export const isAway = ({ here }, member) => !member.bot && !here.includes(member.device);

/**
 * The person who is away and holding play up: the one on turn, or, where bots are waiting because
 * nobody is left at the table, the first of those who have gone quiet.
 * @param {InGame} state
 */
export function awaited(state) {
  const { view } = state;
  const players = seated(state);
  const onTurn = players[view.turn ?? 0];
  if (!onTurn.bot && !onTurn.minded) return isAway(state, onTurn) ? onTurn : undefined;
  const people = players.filter(({ bot }) => !bot);
  const handed = people.some((each) => each.handed_to_bot);
  if (handed || people.some((person) => !isAway(state, person))) return undefined;
  return people.find(({ seat }) => view.lives[seat ?? 0] > 0);
}

/** @param {InRoom} state */
export const hostName = ({ room }) => room.members.find(({ id }) => id === room.host)?.name ?? "";

/** @param {InRoom} state @returns {Sitter[]} */
export const sitters = (state) =>
  seated(state).map((member) => ({
    name: member.name,
    face: member.face,
    colour: member.colour,
    minded: member.minded || member.gone || member.program,
    bot: Boolean(member.bot) || member.minded || member.program,
    away: isAway(state, member) && !member.minded,
    reaction: state.reactions[member.id],
  }));

/** Their sums, if they are calling the total. @param {InRoom} state @param {Member | null} member */
export const callingOf = ({ practice }, member) =>
  practice.find((each) => each.member === member?.id && each.calling !== "off");

/** Its code, unless nobody is going to need that. @param {string} code */
export const tableTitle = (code) => t(isOpenToOthers(code) ? "lobby.title" : "lobby.own", { code });
