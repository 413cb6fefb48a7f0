// In the place of a hand: saying who will be stuck next.
import { announce, notify } from "../controls/notices.js";
import { Face } from "../faces/face.js";
import { t } from "../lib/i18n.js";
import { playSound } from "../lib/sound.js";
import { classes, html, useEffect, useRef } from "../lib/ui.js";
import { seated } from "../room/people.js";
import { send } from "../room/state.js";
import { Name } from "./people.js";

/** @param {{state: InGame, predicting: Predicting}} props */
export function Predict({ state, predicting: { seat, worth, points } }) {
  const players = seated(state);
  const had = useRef(points);
  const words =
    seat === null
      ? t("predict.ask", { count: worth })
      : t("predict.made", { name: players[seat].name, count: worth });
  useEffect(() => void announce(words), [seat]);
  useEffect(() => {
    if (points > had.current)
      (playSound("star"), notify(t("predict.right", { count: points - had.current })));
    had.current = points;
  }, [points]);
  return html`<div class="predict" role="group" aria-label=${t("predict.title")}>
    <p>${words}</p>
    <div>
      ${players.map(
        (member, each) =>
          state.view.in_round[each] &&
          html`<button key=${each} class=${classes(`colour-${member.colour}`, each === seat && "chosen")} aria-pressed=${each === seat} aria-disabled=${seat !== null}
            onClick=${() => seat === null && send("predict", { seq: state.seq, seat: each })}>
            <${Face} of=${member} mood=${each === seat ? "worried" : "calm"} /><span class="name-tag"><${Name} guest=${member} /></span>
          </button>`,
      )}
    </div>
  </div>`;
}
