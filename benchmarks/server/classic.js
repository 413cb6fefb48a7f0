// The cards of classic 99, for the boardgame.io game and its players.

const RANKS = "A 2 3 4 5 6 7 8 9 10 J Q K".split(" ");
const AMOUNTS = { A: [1, 11], 4: [0], 9: [0], 10: [10, -10], J: [10], Q: [10] };

export const DECK = RANKS.flatMap((rank) => [..."SHDC"].map((suit) => rank + suit));

export function plays(hand, total) {
  return hand.flatMap((card) => {
    const rank = card.slice(0, -1);
    const amounts = rank === "K" ? [99 - total] : (AMOUNTS[rank] ?? [Number(rank)]);
    return amounts.map((amount) => ({ card, total: total + amount })).filter((p) => p.total <= 99);
  });
}
