// Someone's face, on a disc of their colour.

import { useMemo } from "preact/hooks";
import type { Look, ReactionFrame } from "#protocol";
import { ANIMALS } from "./animals";
import { both, drawn, INK, oval, ovals, type Shape } from "./drawing";
import { ROBOTS } from "./robots";
import type { Character } from "./types";

export type Mood = keyof typeof MOODS;

const [MOUTH, WATER] = ["#a3262f", "#6fd3ff"];
const eyes = (x = 0, y = 2): Shape[] => [
  [INK, oval(x - 7.5, y, 2.5, 3) + oval(x + 7.5, y, 2.5, 3), 0],
  ["#fff", oval(x - 6.7, y - 1.1, 0.9) + oval(x + 8.3, y - 1.1, 0.9), 0],
];
const BROWS = both("M-11 -2.5L-5 -5");

/** The first six are also the reactions. */
const MOODS = {
  clap: [
    ["none", both("M-10.5 3.5Q-7.5 -2 -4.5 3.5")],
    [MOUTH, "M-6 12.5H6Q5 19.5 0 19.5Q-5 19.5 -6 12.5Z"],
  ],
  laugh: [
    ["none", both("M-10.5 -0.5L-5 2L-10.5 4.5")],
    [MOUTH, "M-7.5 12H7.5Q7 21 0 21Q-7 21 -7.5 12Z"],
    [WATER, both("M-13 4Q-21 5 -19 10Q-14 11 -13 4Z")],
  ],
  wow: [
    ["#fff", ovals(7.5, 1.5, 4.6, 5.2)],
    [INK, ovals(7.5, 1.5, 1.8), 0],
    [MOUTH, oval(0, 16, 3.2, 4)],
  ],
  phew: [
    ["none", both("M-10.5 1.5Q-7.5 5 -4.5 1.5") + BROWS],
    [MOUTH, oval(1, 15, 2.4, 2)],
    [WATER, "M17 -13Q24 -2 17 -1Q10 -2 17 -13Z"],
  ],
  oops: [
    ...eyes(),
    ["none", `${BROWS}M-4.5 17Q0 12 4.5 17`],
    [WATER, "M-10 6Q-5 14 -10 14.5Q-15 14 -10 6Z"],
  ],
  think: [...eyes(1, 1), ["none", "M4.5 -4.5Q8 -8 12 -4.5M-3 15.5L4 14"]],
  calm: [...eyes(), ["none", "M-4.5 13Q0 17.5 4.5 13"]],
  worried: [...eyes(), ["none", `${BROWS}M-5 15Q-2.5 12.5 0 15T5 15`]],
} satisfies Record<string, Shape[]>;

export const REACTIONS: ReactionFrame["reaction"][] = [
  "clap",
  "laugh",
  "wow",
  "phew",
  "oops",
  "think",
];

export const shapesOf = (face: string, mood: Mood): Shape[] => [
  ...(ROBOTS[face] ?? ANIMALS[face as Look["face"]]),
  ...MOODS[mood],
];

/** Decoration: a name is always beside it. */
export function Face({ of: { face, colour }, mood = "calm" }: { of: Character; mood?: Mood }) {
  return useMemo(() => {
    return (
      <svg
        class={`face colour-${colour}`}
        data-face={face}
        data-mood={mood}
        viewBox="-34 -34 68 68"
        aria-hidden="true"
      >
        <circle r="32.5" />
        <g transform="scale(1.04)">{drawn(shapesOf(face, mood))}</g>
      </svg>
    );
  }, [face, colour, mood]);
}
