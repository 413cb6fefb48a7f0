// A homework, as its link has it, and dealing a game for it.

import { go } from "#ui/browser/route";
import { lookAt, ownLook } from "#ui/faces";
import { keepAttempt } from "#client/homework";
import type { Attempt } from "#client/storage/types";
import { createRoom, tables } from "#client/tables";
import { taskIn } from "#client/topics";

export const tablesOf = ({ id }: Attempt) => tables().filter(({ child }) => child === id);

/** Carries on with the game that they left, if there is one. */
export async function play(attempt: Attempt, replace = false) {
  const left = tablesOf(attempt).find(({ over }) => !over);
  if (left) return go(left.code, replace);
  const { level, aim } = taskIn(attempt.link) ?? {};
  const table = { name: attempt.name, level, aim, bots: ["easy"], start: true };
  const place = { closed: true, child: attempt.id, level };
  const code = await createRoom({ ...table, looks: [ownLook(undefined, 1), lookAt(4)] }, place);
  keepAttempt(attempt.id, attempt);
  go(code, replace);
}
