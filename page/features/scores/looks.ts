import { lookAt, ownLook } from "#ui/faces";
import { prefs } from "#ui/prefs";
import { spellingOf } from "#client/scores/people";

/** A result holds no faces, so each name has one of its own, which is the same on every phone. */
export function lookOf(name: string) {
  const spelling = spellingOf(name);
  if (spelling === spellingOf(prefs.value.name)) return ownLook();
  return lookAt([...spelling].reduce((sum, each) => (31 * sum + each.charCodeAt(0)) % 9973, 0));
}
