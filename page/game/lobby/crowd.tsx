// The faces in the lobby, in the order that they will sit. The host drags them into place.

import { useId, useLayoutEffect, useRef, useState } from "preact/hooks";
import type { Member } from "#protocol";
import { useDragging, type Drag } from "#ui/browser/dragging";
import { Dialog, Icon } from "#ui/controls";
import { classes } from "#ui/dom";
import { Face } from "#ui/faces";
import { t } from "#ui/i18n";
import type { InRoom } from "#client/session/state";
import { memberWords, moveTo, Person } from "./person";
import { everyone } from "../menu/roster";
import { isAway, isHost } from "../people";
import { useSession } from "../session";
import { Bubble, NameTag } from "../table/seats";

const SEATS = 16;
const STEPS: Record<string, number> = { ArrowLeft: -1, ArrowRight: 1 };

function seatUnder({ clientX, clientY }: Drag) {
  const under = document
    .elementsFromPoint(clientX, clientY)
    .find((part) => part.matches("[data-place]"));
  return under ? Number(under.getAttribute("data-place")) : -1;
}

/** On a TV nothing can be tapped. */
export function Crowd({ state, forShow }: { state: InRoom; forShow?: boolean }) {
  const { send } = useSession();
  const { members, dealer } = state.room;
  const id = useId();
  const [opened, setOpened] = useState(-1);
  const [drag, draggable] = useDragging((drag) => {
    const member = members.find(({ id }) => id === drag.id);
    if (member) moveTo(send, state, member, seatUnder(drag));
  });
  // Whoever comes or goes during a drag, the faces stay where the finger left them.
  const still = useRef(everyone(state));
  if (!drag) still.current = everyone(state);
  // A browser drops the focus of an element that is moved.
  const focused = useRef<HTMLElement>(null);
  useLayoutEffect(() => {
    if (document.activeElement === document.body) focused.current?.focus();
  }, [state.room]);

  const [names, over] = [members.map(({ name }) => name), drag && seatUnder(drag)];
  function tile(member: Member) {
    const { seat, name } = member;
    const reaction = state.reactions[member.id];
    const arranges = isHost(state) && seat !== null && !forShow;
    const shows = (
      <>
        <Face of={member} mood={reaction?.reaction} />
        <NameTag name={name} among={names} />
        {isAway(state, member) ? (
          <Icon name="away" />
        ) : member.program ? (
          <Icon name="bot" />
        ) : (
          member.id === dealer && <Icon name="cards" />
        )}
        <Bubble sitter={{ reaction }} />
      </>
    );
    function step(event: KeyboardEvent & { currentTarget: HTMLElement }) {
      if (!arranges || !(event.key in STEPS) || event.altKey) return;
      focused.current = event.currentTarget;
      moveTo(send, state, member, seat + STEPS[event.key]);
    }
    const dragged = drag?.id === member.id && {
      transform: `translate(${drag.x}px, ${drag.y}px) scale(1.15)`,
    };
    return (
      <li
        key={member.id}
        data-place={seat ?? undefined}
        class={classes(
          `colour-${member.colour}`,
          seat === null && "standing",
          seat !== null && over === seat && "target",
          dragged && "dragged",
        )}
      >
        {!forShow && (isHost(state) || member.device === state.you) ? (
          <button
            class={classes("guest speaks-up", arranges && "movable")}
            style={dragged || undefined}
            aria-label={t("roster.options", { name })}
            aria-describedby={id + member.id}
            onKeyDown={step}
            onClick={() => setOpened(member.id)}
            {...(arranges && draggable(member.id))}
          >
            {shows}
          </button>
        ) : (
          <div class="guest speaks-up">{shows}</div>
        )}
        <span class="unseen" id={id + member.id}>
          {memberWords(state, member)}
        </span>
      </li>
    );
  }

  const [person, close] = [members.find(({ id }) => id === opened), () => setOpened(-1)];
  return (
    <>
      <ol
        class={classes("crowd", members.length >= SEATS && "full")}
        style={{ "--crowd": still.current.length }}
      >
        {still.current.map(tile)}
      </ol>
      {person && (
        <Dialog title={person.name} onClose={close}>
          <Person state={state} member={person} close={close} />
        </Dialog>
      )}
    </>
  );
}
