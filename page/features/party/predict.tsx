// In the place of a hand: saying who will be stuck next.

import { useEffect, useRef } from "preact/hooks";
import type { Predicting } from "#protocol";
import { playSound } from "#ui/browser/sound";
import { announce, notify } from "#ui/controls";
import { classes } from "#ui/dom";
import { Face } from "#ui/faces";
import { t } from "#ui/i18n";
import type { InGame } from "#client/session/state";
import { seated } from "#game/people";
import { useSession } from "#game/session";
import { Name } from "./people";

export function Predict({
  state,
  predicting: { seat, worth, points },
}: {
  state: InGame;
  predicting: Predicting;
}) {
  const { send } = useSession();
  const players = seated(state);
  const had = useRef(points);
  const words =
    seat === null
      ? t("predict.ask", { count: worth })
      : t("predict.made", { name: players[seat].name, count: worth });
  useEffect(() => void announce(words), [seat]);
  useEffect(() => {
    if (points > had.current) {
      playSound("star");
      notify(t("predict.right", { count: points - had.current }));
    }
    had.current = points;
  }, [points]);
  return (
    <div class="predict" role="group" aria-label={t("predict.title")}>
      <p>{words}</p>
      <div>
        {players.map(
          (member, each) =>
            state.view.in_round[each] && (
              <button
                key={each}
                class={classes(`colour-${member.colour}`, each === seat && "chosen")}
                aria-pressed={each === seat}
                aria-disabled={seat !== null}
                onClick={() => seat === null && send("predict", { seq: state.seq, seat: each })}
              >
                <Face of={member} mood={each === seat ? "worried" : "calm"} />
                <span class="name-tag">
                  <Name guest={member} />
                </span>
              </button>
            ),
        )}
      </div>
    </div>
  );
}
