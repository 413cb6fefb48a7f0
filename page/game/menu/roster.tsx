// Who is in the room, as a list.

import { DialogButton } from "#ui/controls";
import { Face } from "#ui/faces";
import { t } from "#ui/i18n";
import type { InRoom } from "#client/session/state";
import { memberWords, Person } from "../lobby/person";
import { isHost, seated } from "../people";

/** Those with seats first. */
export const everyone = (state: InRoom) => [
  ...seated(state),
  ...state.room.members.filter(({ seat }) => seat === null),
];

export const Roster = ({ state }: { state: InRoom }) => (
  <ol class="roster">
    {everyone(state).map((member) => (
      <li key={member.id}>
        <Face of={member} />
        <span class="who">
          <bdi translate={false}>{member.name}</bdi>
          <small>{memberWords(state, member)}</small>
        </span>
        {!member.bot && (isHost(state) || member.device === state.you) && (
          <DialogButton
            icon="edit"
            label={t("roster.options", { name: member.name })}
            title={member.name}
          >
            {(close) => <Person state={state} member={member} close={close} />}
          </DialogButton>
        )}
      </li>
    ))}
  </ol>
);
