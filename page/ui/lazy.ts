// Code, words and styles that most visits never need are fetched when they are wanted.

import { useAnswer } from "./hooks";
import { addMessages } from "./i18n";

/** Each has a style sheet and a folder of messages by this name. */
type Part = "sums" | "today" | "party" | "classroom" | "team-game" | "print" | "family" | "prizes";

const styled: Partial<Record<Part, Promise<unknown>>> = {};
const worded: Partial<Record<Part, Promise<unknown>>> = {};

export function fetchStyles(part: Part) {
  const href = new URL(`${part}.css`, import.meta.url).href;
  return (styled[part] ??= new Promise((onload, onerror) =>
    document.head.append(
      Object.assign(document.createElement("link"), { rel: "stylesheet", href, onload, onerror }),
    ),
  ));
}

/** A module, once the styles and messages of these parts have come too. */
export async function withParts<T>(module: Promise<T>, ...parts: Part[]) {
  const words = parts.map((part) => (worded[part] ??= addMessages(part)));
  await Promise.all([module, ...words, ...parts.map(fetchStyles)]);
  return module;
}

/** What `load` gives, once it is `wanted` and has arrived. */
export const useLazy = <T>(load: () => Promise<T>, wanted: boolean) =>
  useAnswer(async () => (wanted ? load() : undefined), wanted).value;
