// Questions about who is in the room.

import type { Member } from "#protocol";
import { labelOf } from "#ui/browser/codes";
import { t } from "#ui/i18n";
import type { InGame, InRoom } from "#client/session/state";
import { isOpenToOthers } from "#client/tables";
import type { Sitter } from "./table/types";

/** By seat. */
export const seated = ({ room }: InRoom) =>
  room.members.filter(({ seat }) => seat !== null).sort((a, b) => (a.seat ?? 0) - (b.seat ?? 0));

export const namesOf = (state: InRoom) => seated(state).map(({ name }) => name);

/** The members whom this device plays for. */
export const mine = ({ room, you }: InRoom) => room.members.filter(({ device }) => device === you);

/** Whether this device is passed between several players. */
export const isShared = (state: InRoom) =>
  mine(state).filter(({ seat }) => seat !== null).length > 1;

export const isHost = ({ room, you }: InRoom) => you !== null && you === room.host;

export const isAway = ({ here }: InRoom, member: Member) =>
  !member.bot && !here.includes(member.device);

/** For a minute they are taken to be reconnecting. */
export const hasGone = (state: InRoom, member: Member) =>
  isAway(state, member) && !state.justLeft.includes(member.device);

/**
 * The person who is away and holding play up: the one on turn, or, where bots are waiting because
 * nobody is left at the table, the first of those who have gone quiet.
 */
export function awaited(state: InGame) {
  const { view } = state;
  const players = seated(state);
  const onTurn = players[view.turn ?? 0];
  if (!onTurn.bot && !onTurn.minded) return isAway(state, onTurn) ? onTurn : undefined;
  const people = players.filter(({ bot }) => !bot);
  const handed = people.some((each) => each.handed_to_bot);
  if (handed || people.some((person) => !isAway(state, person))) return undefined;
  return people.find(({ seat }) => view.lives[seat ?? 0] > 0);
}

export const hostName = ({ room }: InRoom) =>
  room.members.find(({ id }) => id === room.host)?.name ?? "";

export const sitters = (state: InRoom): Sitter[] =>
  seated(state).map((member) => ({
    name: member.name,
    face: member.face,
    colour: member.colour,
    minded: member.minded || member.gone || member.program,
    bot: Boolean(member.bot) || member.minded || member.program,
    away: isAway(state, member) && !member.minded,
    hasGone: hasGone(state, member),
    reaction: state.reactions[member.id],
  }));

/** Their sums, if they are calling the total. */
export const callingOf = ({ practice }: InRoom, member: Member | null) =>
  practice.find((each) => each.member === member?.id && each.calling !== "off");

/** Its code, unless nobody is going to need that. */
export const tableTitle = (code: string) =>
  t(isOpenToOthers(code) ? "lobby.title" : "lobby.own", { code: labelOf(code) });
