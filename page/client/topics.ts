// What to practise, as a part of an address.

import type { Topic } from "#protocol";
import { SKILLS } from "#ui/words/sums";
import { rulesFromLink, rulesInLink } from "./rules/usual";
import { having, isObject, isText, listOf, maybe, whole } from "./storage/shapes";

export const isAim = having({
  skill: (skill) => SKILLS.some((each) => each === skill),
  leaning: maybe(listOf(isText)),
});
export const isTopic = having({
  level: maybe(whole(1, 7)),
  aim: maybe(isAim),
  rules: maybe(isObject),
});

/** For a deal with open hands. It is short enough to name a worksheet. */
export const newSeed = () => Math.floor(Math.random() * 100_000);

export const inLink = (topic: Topic) => rulesInLink({ ...topic });

/** Null if it is cut short or damaged. */
export function fromLink<T extends Topic>(text: string, isWhole = isTopic) {
  try {
    const found = rulesFromLink(text);
    return isTopic(found) && isWhole(found) ? (found as unknown as T) : null;
  } catch {
    return null;
  }
}

/** All that a homework's link holds. */
export interface Task extends Topic {
  format: 1;
  id: string;
  level: number;
  sums: number;
}

const isTask = having({
  format: whole(1, 1),
  id: (id) => isText(id) && /^[a-z0-9]{16}$/.test(id),
  level: whole(1, 7),
  sums: whole(5, 100),
});

export const taskIn = (link: string) => fromLink<Task>(link, isTask);
