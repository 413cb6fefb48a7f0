// The tables, classes and parties that this browser has a place in. Each list is newest first.

import type { Saved } from "./registry";
import { recall, remember, useSaved } from "./saved";

const MOST = {
  tickets: Infinity,
  "unsaved-tickets": Infinity,
  teaching: Infinity,
  attending: 10,
  parties: 10,
  hosted: Infinity,
  visited: 200,
};

type List = keyof typeof MOST;
type Place<L extends List> = Saved[L][number];

const placesIn = <L extends List>(list: L): Place<L>[] => recall(list);

export const placeIn = <L extends List>(list: L, code: string) =>
  placesIn(list).find((place) => place.code === code);

export function usePlace<L extends List>(list: L, code: string) {
  useSaved(list);
  return placeIn(list, code);
}

const othersIn = <L extends List>(list: L, code: string) =>
  placesIn(list).filter((place) => place.code !== code);

/** Adds it, or changes it and brings it to the front. */
export function keepPlace<L extends List>(list: L, code: string, changes: Partial<Place<L>>) {
  const place = { ...placeIn(list, code), code, ...changes };
  remember(list, [place, ...othersIn(list, code)].slice(0, MOST[list]) as Saved[L]);
}

export function forgetPlace<L extends List>(list: L, code: string) {
  remember(list, othersIn(list, code) as Saved[L]);
}
