// Questions about who is in the room.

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

/** @param {InRoom} state */
export const hostName = ({ room }) => room.members.find(({ id }) => id === room.host)?.name ?? "";

/** @param {InRoom} state @returns {Sitter[]} */
export const sitters = (state) =>
  seated(state).map((member) => ({
    name: member.name,
    bot: Boolean(member.bot) || member.minded,
    away: isAway(state, member) && !member.minded,
    reaction: state.reactions[member.id],
  }));

/** Names the game in play, or the one just finished. @param {InRoom} state */
export function gameKey({ room, phase }) {
  const finished = room.games[room.games.length - 1]?.number ?? 0;
  return `${room.code}/${finished + (phase === "over" ? 0 : 1)}`;
}
