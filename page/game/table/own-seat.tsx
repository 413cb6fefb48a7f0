import { Score } from "#ui/cards";
import { Face, LookButton } from "#ui/faces";
import type { InGame } from "#client/session/state";
import { lookChoice } from "../lobby/person";
import { namesOf, seated, sitters } from "../people";
import { useSession } from "../session";
import { useFresh } from "./board";
import { Bubble, callOf, Change, moodOf, seatWords } from "./seats";

/** Your own place at the table, just above your cards. */
export function OwnSeat({ state, seat }: { state: InGame; seat: number }) {
  const { send } = useSession();
  const { view, sheet } = state;
  const fresh = useFresh(state.latest);
  const own = {
    seat,
    sitter: sitters(state)[seat],
    names: namesOf(state),
    table: view,
    sheet,
    mine: true,
    fresh,
  };
  return (
    <div class="own-seat speaks-up on-left" data-seat={seat}>
      {state.room.in_class || state.room.at_party ? (
        <span class="look-button">
          <Face of={own.sitter} mood={moodOf(own)} />
        </span>
      ) : (
        <LookButton {...lookChoice(send, state, seated(state)[seat])} mood={moodOf(own)} />
      )}
      <span role="img" aria-label={seatWords(own)}>
        <Score table={view} seat={seat} goal={sheet.goal} />
      </span>
      <Change {...own} />
      <Bubble {...own} call={callOf(own)} />
    </div>
  );
}
