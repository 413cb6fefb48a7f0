// The house rules that this device keeps.

import type { RuleFile } from "#protocol";
import { rulesName } from "#ui/words/rules";
import { makeUsual, sameRules } from "./usual";
import { recall, remember } from "../storage/saved";

export const RULES_NAME_LENGTH = 60;

export const keptAs = (name: string, kept = recall("house-rules")) =>
  kept.find((file) => rulesName(file).toLowerCase() === name.toLowerCase());

/** Puts `file` in the place of `old`; either may be missing. */
export function swapKept(old?: RuleFile, file?: RuleFile) {
  const others = recall("house-rules").filter((other) => !old || !sameRules(other, old));
  remember("house-rules", file ? [file, ...others] : others);
  if (old && sameRules(old, recall("usual-rules") ?? {})) makeUsual(file);
}

const withRoomForNumber = (name: string) => [...name].slice(0, RULES_NAME_LENGTH - 3).join("");

/** "Gran’s 2". */
export function freeName(name: string, kept = recall("house-rules")) {
  for (let number = 2; ; number++) {
    const numbered = `${withRoomForNumber(name)} ${number}`;
    if (!keptAs(numbered, kept)) return numbered;
  }
}

/** For a backup: namesakes get a number, and there is room for all. */
export function mergeRules(own: RuleFile[], theirs: RuleFile[]) {
  const stem = (file: RuleFile) => withRoomForNumber(rulesName(file).replace(/( \d+)+$/, ""));
  return theirs.reduceRight((kept, file) => {
    const isSame = (other: RuleFile) =>
      sameRules({ ...other, name: file.name }, file) && stem(other) === stem(file);
    if (kept.some(isSame)) return kept;
    const name = rulesName(file);
    return [keptAs(name, kept) ? { ...file, name: freeName(name, kept) } : file, ...kept];
  }, own);
}
