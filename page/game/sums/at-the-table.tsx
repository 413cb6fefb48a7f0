// What a table shows to someone who calls the total, in a game and after it.

import { useLayoutEffect, useRef } from "preact/hooks";
import type { Practising, Sheet } from "#protocol";
import { go } from "#ui/browser/route";
import { Panel } from "#ui/controls";
import { useTimeout } from "#ui/hooks";
import { t } from "#ui/i18n";
import { overall, solved } from "#ui/words";
import { noteGame } from "#client/children";
import { addressOf, doneIn, isFinished, noteHomeworkGame, useAttempts } from "#client/homework";
import type { Attempt } from "#client/storage/types";
import type { InRoom } from "#client/session/state";
import { placeAt } from "#client/tables";
import { namesOf } from "../people";
import { Star, StarCount } from "./stars";
import { KnownCards } from "../table/seats";

export { SumPad } from "./sum-pad";

const STREAK_SHOWN = 5;
const SLIPS_SHOWN = 3;

/** Long enough to see the last star. */
const FINISHING_MS = 800;

/** Returns the homework that this game is for, if any. It ends once there are sums enough. */
function useSavedMarking({ room: { code }, practice: [own] }: InRoom) {
  const table = placeAt(code);
  useLayoutEffect(() => {
    if (!table || !own) return;
    noteGame(table, own.marking);
    noteHomeworkGame(table, own.marking);
  }, [own && overall(own.marking).asked]);
  const homework = useAttempts().find(({ id }) => id === table?.child);
  const isDone = homework && isFinished(homework) && !own?.first;
  useTimeout(() => go(addressOf(homework as Attempt), true), Boolean(isDone) && FINISHING_MS, [
    isDone,
  ]);
  return homework;
}

export function aimWords({ totals }: Sheet) {
  const prized = totals.filter(({ stakes }) => stakes.gain).flatMap((line) => line.totals);
  if (!prized.length) return "";
  return prized.length > 1 ? t("stars.aim_many") : t("stars.aim", { total: prized[0] });
}

export function Stars({
  state,
  practice: { member, marking, streak },
}: {
  state: InRoom;
  practice: Practising;
}) {
  const homework = useSavedMarking(state);
  const { right } = overall(marking);
  const opening = useRef({ member, right });
  if (opening.current.member !== member || right < opening.current.right)
    opening.current = { member, right };
  return (
    <div class="stars">
      <StarCount count={right} />
      {homework && (
        <b class="to-do">
          {t("practice.homework", { done: doneIn(homework), sums: homework.sums })}
        </b>
      )}
      {streak < 2 ? (
        <span class="aim">{aimWords(state.sheet)}</span>
      ) : (
        <span class="streak" key={streak}>
          {Array.from({ length: Math.min(streak, STREAK_SHOWN) }, () => (
            <Star />
          ))}
          {t("stars.streak", { count: streak })}
        </span>
      )}
      {state.room.options.open_hands &&
        state.view?.known?.map(({ seat, cards }) => (
          <p class="open-hand">
            <bdi translate={false}>{namesOf(state)[seat]}</bdi>{" "}
            <KnownCards cards={cards} sheet={state.sheet} />
          </p>
        ))}
      {right > opening.current.right && (
        <span class="burst" key={`burst ${right}`}>
          <Star />
        </span>
      )}
    </div>
  );
}

export function Scores({ state }: { state: InRoom }) {
  useSavedMarking(state);
  const answered = state.practice.filter(({ marking }) => overall(marking).asked > 0);
  return answered.map(({ member, marking }) => {
    const name = state.room.members.find(({ id }) => id === member)?.name;
    const count = overall(marking);
    const slips = [...new Set(marking.slips.map(({ sum }) => solved(sum)))].slice(-SLIPS_SHOWN);
    return (
      <Panel title={answered.length > 1 ? t("scores.title", { name }) : t("scores.yours")}>
        <p class="earned">
          <StarCount count={count.right} />
          <span>
            {t(count.right < count.asked ? "scores.count" : "scores.perfect", { ...count })}
          </span>
        </p>
        {slips.length > 0 && (
          <p class="to-remember">
            {t("scores.remember")}{" "}
            {slips.map((each) => (
              <b translate={false}>{each}</b>
            ))}
          </p>
        )}
      </Panel>
    );
  });
}
