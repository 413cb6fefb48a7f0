// Which face and colour this device's people have.

import type { Look } from "#protocol";
import { ANIMALS } from "./animals";
import type { Character, Taken } from "./types";
import { prefs } from "../prefs";

export const FACES = Object.keys(ANIMALS) as Look["face"][];
export const COLOURS: Look["colour"][] = [
  "blue",
  "yellow",
  "red",
  "white",
  "navy",
  "orange",
  "sky",
  "brown",
  "pink",
  "black",
  "mint",
  "purple",
  "olive",
  "plum",
  "grey",
  "rose",
];

const LUCK = Math.floor(Math.random() * FACES.length * 7);

/** For players who have chosen nothing, such as those of a downloaded game. */
export const lookAt = (seat: number): Look => ({
  face: FACES[seat % FACES.length],
  colour: COLOURS[seat % COLOURS.length],
});

function firstFree<T extends string>(all: T[], wish: string, otherwise: T, taken: string[]) {
  const start = all.indexOf(all.find((each) => each === wish) ?? otherwise);
  const inTurn = [...all.slice(start), ...all.slice(0, start)];
  return inTurn.find((each) => !taken.includes(each)) ?? inTurn[0];
}

/** The one remembered, or one by luck, as far as it is free. */
export function ownLook({ faces, colours }: Taken = { faces: [], colours: [] }, place = 0): Look {
  const [face, colour] = (prefs.value.looks[place] ?? "").split(" ");
  const given = lookAt(LUCK + place);
  return {
    face: firstFree(FACES, face, given.face, faces),
    colour: firstFree(COLOURS, colour, given.colour, colours),
  };
}

export const takenBy = (others: Character[]): Taken => ({
  faces: others.map(({ face }) => face),
  colours: others.map(({ colour }) => colour),
});

export function rememberLook({ face, colour }: Character, place = 0) {
  const looks = Array.from(
    { length: Math.max(place + 1, prefs.value.looks.length) },
    (_, n) => prefs.value.looks[n] ?? "",
  );
  looks[place] = `${face} ${colour}`;
  prefs.set({ looks });
}

/** A face that was given is kept too, but a choice is not lost to a table where it was taken. */
export function keepGiven(looks: Look[]) {
  looks.forEach((look, place) => prefs.value.looks[place] || rememberLook(look, place));
}
