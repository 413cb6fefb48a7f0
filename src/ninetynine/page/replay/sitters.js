import { lookAt } from "../faces/looks.js";
import { ROBOTS } from "../faces/robots.js";

/** A record holds no faces, so those who are known lend theirs. @param {Player[]} players @param {Sitter[]} known @returns {Sitter[]} */
export const sittersOf = (players, known) =>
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
