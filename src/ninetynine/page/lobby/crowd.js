// The faces in the lobby, in the order that they will sit. The host drags them into place.
import { Dialog } from "../controls/dialog.js";
import { Icon } from "../controls/icons.js";
import { Face } from "../faces/face.js";
import { useDragging } from "../lib/dragging.js";
import { t } from "../lib/i18n.js";
import { classes, html, useId, useLayoutEffect, useRef, useState } from "../lib/ui.js";
import { isAway, isHost } from "../room/people.js";
import { Bubble, NameTag } from "../table/seats.js";
import { Person, moveTo, standing } from "./person.js";
import { everyone } from "./roster.js";

const SEATS = 16;
const STEPS = /** @type {Record<string, number>} */ ({ ArrowLeft: -1, ArrowRight: 1 });

/** @param {import("../lib/dragging.js").Drag} drag */
function seatUnder({ clientX, clientY }) {
  const under = document
    .elementsFromPoint(clientX, clientY)
    .find((part) => part.matches("[data-place]"));
  return under ? Number(under.getAttribute("data-place")) : -1;
}

/** @param {{state: InRoom, forShow?: boolean}} props On a TV nothing can be tapped. */
export function Crowd({ state, forShow }) {
  const { members, dealer } = state.room;
  const id = useId();
  const [opened, setOpened] = useState(-1);
  const [drag, draggable] = useDragging((drag) => {
    const member = members.find(({ id }) => id === drag.id);
    if (member) moveTo(state, member, seatUnder(drag));
  });
  // Whoever comes or goes during a drag, the faces stay where the finger left them.
  const still = useRef(everyone(state));
  if (!drag) still.current = everyone(state);
  // A browser drops the focus of an element that is moved.
  const focused = useRef(/** @type {HTMLElement | null} */ (null));
  useLayoutEffect(
    () => void (document.activeElement === document.body && focused.current?.focus()),
    [state.room],
  );

  const [names, over] = [members.map(({ name }) => name), drag && seatUnder(drag)];
  /** @param {Member} member */
  function tile(member) {
    const { seat, name } = member;
    const reaction = state.reactions[member.id];
    const arranges = isHost(state) && seat !== null && !forShow;
    const shows = html`<${Face} of=${member} mood=${reaction?.reaction} /><${NameTag} name=${name} among=${names} />
      ${isAway(state, member) ? html`<${Icon} name="away" />` : member.program ? html`<${Icon} name="bot" />` : member.id === dealer && html`<${Icon} name="cards" />`}
      <${Bubble} sitter=${{ reaction }} />`;
    /** @param {KeyboardEvent & {currentTarget: HTMLElement}} event */
    function step(event) {
      if (!arranges || !(event.key in STEPS) || event.altKey) return;
      focused.current = event.currentTarget;
      moveTo(state, member, seat + STEPS[event.key]);
    }
    const dragged = drag?.id === member.id && {
      transform: `translate(${drag.x}px, ${drag.y}px) scale(1.15)`,
    };
    return html`<li key=${member.id} data-place=${seat ?? undefined}
      class=${classes(`colour-${member.colour}`, seat === null && "standing", seat !== null && over === seat && "target", dragged && "dragged")}>
      ${
        !forShow && (isHost(state) || member.device === state.you)
          ? html`<button class=${classes("guest speaks-up", arranges && "movable")} style=${dragged || undefined}
              aria-label=${t("roster.options", { name })} aria-describedby=${id + member.id} onKeyDown=${step}
              onClick=${() => setOpened(member.id)} ...${arranges && draggable(member.id)}>${shows}</button>`
          : html`<div class="guest speaks-up">${shows}</div>`
      }
      <span class="unseen" id=${id + member.id}>${standing(state, member)}</span>
    </li>`;
  }

  const [person, close] = [members.find(({ id }) => id === opened), () => setOpened(-1)];
  return html`<ol class=${classes("crowd", members.length >= SEATS && "full")} style=${{ "--crowd": still.current.length }}>${still.current.map(tile)}</ol>
    ${person && html`<${Dialog} title=${person.name} onClose=${close}><${Person} state=${state} member=${person} close=${close} /><//>`}`;
}
