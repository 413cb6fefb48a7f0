// A class as a file: out of any host, and into this page's own.

import type { Imported } from "#protocol";
import type { Refusal } from "#ui/refusal";
import { hostOf, openShared } from "./host";
import { noteErased } from "./hosted";
import { forgetPlace, keepPlace } from "./storage/places";
import { recall } from "./storage/saved";
import { having, isObject, isText, listOf, whole } from "./storage/shapes";
import type { TeacherPlace } from "./storage/types";

const MOST_BYTES = 100_000_000;
/** A host takes a million bytes at a time. An import is a union, so it can go in parts. */
const PART_LENGTH = 600_000;
const DAMAGED: Refusal = { code: "bad_request", reason: "class_file" };
const NO_LONGER_HERS = ["unknown_room", "room_expired", "bad_token", "wrong_kind"];

export interface ClassFile {
  id: string;
  name: string;
  level: number;
  lessons: object[];
}

export const isClassFile = having({
  kind: (kind) => kind === "ninetynine class",
  id: isText,
  name: isText,
  level: whole(1, 7),
  lessons: listOf(isObject),
});

/** Those whose key this browser has, and not just a day pass. */
export const ownClasses = () => recall("teaching").filter(({ until }) => !until);

export const exportClass = ({ code, token }: TeacherPlace) =>
  hostOf(code).ask("export_class", { code, token });

export async function readClassFile(file: Blob) {
  if (file.size > MOST_BYTES) throw { code: "too_large" };
  const found = await file
    .text()
    .then(JSON.parse)
    .catch(() => null);
  if (found?.kind === "ninetynine backup") throw { ...DAMAGED, reason: "backup" };
  if (!isClassFile(found)) throw DAMAGED;
  return found as ClassFile;
}

function partsOf(file: ClassFile) {
  const parts: object[][] = [[]];
  let length = 0;
  for (const lesson of file.lessons) {
    const more = JSON.stringify(lesson).length;
    if (length && length + more > PART_LENGTH) {
      parts.push([]);
      length = 0;
    }
    parts[parts.length - 1].push(lesson);
    length += more;
  }
  return parts.map((lessons) => new Blob([JSON.stringify({ ...file, lessons })]));
}

async function importInto({ code, token }: TeacherPlace, file: ClassFile) {
  const added: Imported = { pupils: 0, lessons: 0, results: 0 };
  for (const part of partsOf(file)) {
    const more = await hostOf(code).ask("import_class", { code, token, file: part });
    for (const kind of ["pupils", "lessons", "results"] as const) added[kind] += more[kind];
  }
  return { code, ...added };
}

/** Into the copy that this browser has, or else into a new class. */
export async function importClass(file: ClassFile) {
  const { id: identity, name, level } = file;
  for (const place of ownClasses().filter((each) => each.identity === identity)) {
    if (hostOf(place.code).visit) continue;
    try {
      return { ...(await importInto(place, file)), isNew: false };
    } catch (refusal) {
      if (!NO_LONGER_HERS.includes((refusal as Refusal).code)) throw refusal;
      forgetPlace("teaching", place.code);
    }
  }
  const about = { kind: "class", name: "" } as const;
  const place = await openShared("new_gathering", { name, level, kind: "class" }, about);
  keepPlace("teaching", place.code, { ...place, name, identity });
  try {
    return { ...(await importInto(place, file)), isNew: true };
  } catch (refusal) {
    await hostOf(place.code).ask("teach", { ...place, command: { type: "delete_class" } });
    forgetPlace("teaching", place.code);
    noteErased(place.code);
    throw refusal;
  }
}
