import { Score } from "../cards/tokens.js";
import { Face } from "../faces/face.js";
import { LookButton } from "../faces/picker.js";
import { html } from "../lib/ui.js";
import { lookChoice } from "../lobby/person.js";
import { namesOf, seated, sitters } from "../room/people.js";
import { useFresh } from "./board.js";
import { Bubble, Change, callOf, moodOf, seatWords } from "./seats.js";

/** Your own place at the table, just above your cards. @param {{state: InGame, seat: number}} props */
export function OwnSeat({ state, seat }) {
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
  return html`<div class="own-seat speaks-up on-left" data-seat=${seat}>
    ${
      state.room.in_class || state.room.at_party
        ? html`<span class="look-button"><${Face} of=${own.sitter} mood=${moodOf(own)} /></span>`
        : html`<${LookButton} ...${lookChoice(state, seated(state)[seat])} mood=${moodOf(own)} />`
    }
    <span role="img" aria-label=${seatWords(own)}><${Score} table=${view} seat=${seat} goal=${sheet.goal} /></span>
    <${Change} ...${own} />
    <${Bubble} ...${own} call=${callOf(own)} />
  </div>`;
}
