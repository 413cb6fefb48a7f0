// Keeps the page true under a browser's own translator.
//
// A translator swaps text nodes for its own, and the view library then updates nodes that are no
// longer on the page. So each run of text has an element to itself, replaced when the text changes.

import { h, type ComponentChildren } from "preact";

const LETTER = "A-Za-z\u00c0-\u024f";

let names: RegExp | null = null;

/** The names that a translator must leave alone, even inside a sentence. */
export function leaveAsTyped(people: string[]) {
  const longestFirst = [...people].sort((a, b) => b.length - a.length);
  const any = longestFirst.map((name) => name.replace(/[$()*+.?[\\\]^{|}]/g, "\\$&")).join("|");
  names = any ? new RegExp(`(^|[^${LETTER}])(${any})(?![${LETTER}])`) : null;
}

function Text({ text }: { text: string }) {
  if (!/\p{L}/u.test(text)) return h("x-text", { key: text, translate: false }, text);
  const [first, ...rest] = names ? text.split(names) : [text];
  const parts = [first];
  for (let at = 0; at < rest.length; at += 3) {
    parts[parts.length - 1] += rest[at];
    parts.push(rest[at + 1], rest[at + 2]);
  }
  const shown = parts.map((part, place) =>
    place % 2 ? h("x-text", { translate: false }, part) : part,
  );
  return h("x-text", { key: text }, shown);
}

const isText = (child: unknown) => typeof child === "string" || typeof child === "number";

export const holdsOnlyText = (type: unknown) =>
  type === "x-text" || type === "option" || type === "text" || type === "textarea";

/** Each child keeps its place, so that its neighbours are not made afresh. */
export function inOwnElements(children: ComponentChildren) {
  const all: ComponentChildren[] = Array.isArray(children) ? children : [children];
  let text = "";
  return all.map((child, place) => {
    if (!isText(child)) return child;
    text += child;
    if (isText(all[place + 1])) return null;
    const whole = text;
    text = "";
    return whole.trim() ? h(Text, { text: whole }) : whole;
  });
}
