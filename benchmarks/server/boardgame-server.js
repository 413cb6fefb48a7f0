// Classic 99 on boardgame.io, as small and as quick as it allows: in memory, with no undo history.

import { Server } from "boardgame.io/dist/cjs/server.js";
import { INVALID_MOVE } from "boardgame.io/dist/cjs/core.js";
import { DECK, plays } from "./classic.js";

function deal(G, random) {
  const stock = random.Shuffle(DECK);
  G.hands = G.lives.map((lives) => (lives ? stock.splice(0, 3) : []));
  return Object.assign(G, { stock, pile: [], total: 0, direction: 1 });
}

function nextSeat(G, seat) {
  do seat = (seat + G.direction + G.lives.length) % G.lives.length;
  while (!G.lives[seat]);
  return seat;
}

function play({ G, playerID, random }, card, total) {
  const hand = G.hands[playerID];
  if (!hand.includes(card) || !plays([card], G.total).some((way) => way.total === total)) {
    return INVALID_MOVE;
  }
  if (!G.stock.length) G.stock = random.Shuffle(G.pile.splice(0));
  hand[hand.indexOf(card)] = G.stock.pop();
  G.pile.push(card);
  G.total = total;
  if (card[0] === "4") G.direction *= -1;
}

function fold({ G, playerID, random }) {
  if (plays(G.hands[playerID], G.total).length) return INVALID_MOVE;
  G.lives[playerID] -= 1;
  deal(G, random);
}

const game = {
  name: "99",
  disableUndo: true,
  setup: ({ ctx, random }) => deal({ lives: Array(ctx.numPlayers).fill(5) }, random),
  moves: { play, fold },
  turn: {
    maxMoves: 1,
    order: { first: () => 0, next: ({ G, ctx }) => nextSeat(G, ctx.playOrderPos) },
  },
  endIf: ({ G }) => G.lives.filter(Boolean).length === 1 && { winner: G.lives.findIndex(Boolean) },
  playerView: ({ G, playerID }) => ({
    hand: G.hands[playerID],
    total: G.total,
    direction: G.direction,
    lives: G.lives,
  }),
};

// So that garbage is not counted as memory in use.
process.on("SIGUSR2", () => globalThis.gc());

const { appServer } = await Server({ games: [game], origins: false }).run({
  port: { host: "127.0.0.1", port: 0 },
});
console.error(`Listening on http://127.0.0.1:${appServer.address().port}/`);
