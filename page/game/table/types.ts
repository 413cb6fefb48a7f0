import type { Barred, Move, ReactionFrame, View } from "#protocol";
import type { Character } from "#ui/faces";

/** What the board draws, whether the cards are a room's or real ones. */
export type TableState = Pick<
  View,
  "lives" | "in_round" | "dealer" | "turn" | "total" | "direction" | "round" | "points"
> &
  Partial<Pick<View, "hand_sizes" | "stock_size" | "known">>;

/** A player as the board draws them. */
export interface Sitter extends Character {
  name: string;
  bot?: boolean;
  away?: boolean;
  hasGone?: boolean;
  /** Played by a bot, though it has not a robot's face. */
  minded?: boolean;
  reaction?: ReactionFrame;
}

/**
 * A way to play a card, as a sum to answer. To a player who judges what fits, it may be `barred`.
 */
export type Asked = Move & { barred?: Barred };
