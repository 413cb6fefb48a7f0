// Whether what a friend's device has sent is something that a host could have. Screens and saved
// places rely on the protocol's types, and this host is a stranger.

import shapes from "#protocol-shapes.json";
import type { StateFrame } from "#protocol";
import type { Opening, Reply } from "../calls";
import { isChallenge } from "../session/state";
import { isFlag, isNumber, isObject, isText } from "../storage/shapes";

/** tools/page_shapes.py says what these mean. */
type Shape = string | { is?: unknown[]; list?: Shape; table?: Shape; oneOf?: Shape[] };

const SENT: Record<string, Shape> = shapes.sent;
const STRUCTS: Record<string, Record<string, Shape>> = shapes.structs;
const PLAIN: Record<string, (value: unknown) => boolean> = {
  text: isText,
  number: isNumber,
  flag: isFlag,
  any: () => true,
};

function fitsStruct(fields: Record<string, Shape>, value: unknown) {
  return (
    isObject(value) &&
    Object.entries(fields).every(([name, shape]) => {
      const field = value[name.replace("?", "")];
      return field === undefined ? name.endsWith("?") : fits(shape, field);
    })
  );
}

function fits(shape: Shape, value: unknown): boolean {
  if (typeof shape === "string") return PLAIN[shape]?.(value) ?? fitsStruct(STRUCTS[shape], value);
  const { is, list, table, oneOf } = shape;
  if (list) return Array.isArray(value) && value.every((each) => fits(list, each));
  if (table) return isObject(value) && Object.values(value).every((each) => fits(table, each));
  return oneOf ? oneOf.some((each) => fits(each, value)) : Boolean(is?.includes(value));
}

/** It may not pass itself off as another table, or hand out a day's streak. */
function isAbout(code: string | undefined, said: unknown) {
  const { room, type, code: named = code } = (said ?? {}) as StateFrame & { code?: string };
  if (type === "state") return !room || (room.code === code && !isChallenge(room));
  return Boolean(type) || named === code;
}

export function isSound({ type, code, request }: Opening, reply: Reply) {
  const { frame, answer, refusal, progress, closed, stale } = reply;
  if (progress) return false;
  if (refusal) return fits(SENT.refusal, refusal) && !frame;
  if (request) return fits(SENT[request.request], answer) && isAbout(request.code, answer);
  return frame ? fits(SENT[type], frame) && isAbout(code, frame) : Boolean(closed || stale);
}
