import type { Player } from "#protocol";
import { lookAt, ROBOTS, type Character } from "#ui/faces";
import type { Sitter } from "./table/types";

export type Named = Character & { name: string };

/** A record holds no faces, so they are looked up by name among those who are `known`. */
export const sittersOf = (players: Player[], known: Named[]): Sitter[] =>
  players.map(({ name, bot }, seat) => {
    const { face, colour } = known.find((each) => each.name === name) ?? lookAt(seat);
    const robot = name.split(" ")[0].toLowerCase();
    return {
      name,
      bot: Boolean(bot),
      colour,
      face: bot && Object.hasOwn(ROBOTS, robot) ? robot : face,
    };
  });
