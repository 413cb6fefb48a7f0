import { Select, Switch, useVoiceNote } from "#ui/controls";
import { t } from "#ui/i18n";
import { prefs } from "#ui/prefs";
import { useStore } from "#ui/store";
import type { InRoom } from "#client/session/state";
import { childAt, isOpenToOthers } from "#client/tables";
import { AddGuest } from "../lobby/guests";
import { callingOf, mine } from "../people";
import { useSession } from "../session";

const CLOCKS = [0, 5, 10, 15, 30, 60];
const PACES = ["slow", "normal", "fast", "instant"] as const;

/** The host's settings for the table. */
export function TableOptions({ state }: { state: InRoom }) {
  const { send } = useSession();
  const { clock, pace, hints, locked } = state.room.options;
  const clocks = [...new Set([...CLOCKS, clock])].sort((a, b) => a - b);
  return (
    <>
      <div class="row">
        <Select
          label={t("options.clock")}
          value={clock}
          options={clocks.map((count) => [
            count,
            count ? t("options.seconds", { count }) : t("options.off"),
          ])}
          onChange={(clock) => send("set_options", { clock })}
        />
        <Select
          label={t("options.pace")}
          value={pace}
          options={PACES.map((key) => [key, t(`pace.${key}`)])}
          onChange={(pace) => send("set_options", { pace })}
        />
      </div>
      <div>
        {!state.room.day && (
          <Switch
            label={t("options.hints")}
            on={hints}
            onChange={(hints) => send("set_options", { hints })}
          />
        )}
        {isOpenToOthers(state.room.code) && (
          <Switch
            label={t("options.locked")}
            note={t("options.locked_note")}
            on={locked}
            onChange={(locked) => send("set_options", { locked })}
          />
        )}
      </div>
    </>
  );
}

/** "Call the total", for each person on this device. */
function PracticeSwitches({ state }: { state: InRoom }) {
  const { send } = useSession();
  const people = mine(state).filter(({ plays }) => plays);
  return people.map((each, place) => (
    <Switch
      on={Boolean(callingOf(state, each))}
      note={place === 0 && t("sums.note")}
      label={people.length > 1 ? t("sums.switch_for", { name: each.name }) : t("sums.switch")}
      onChange={(on) => send("set_calling", { member: each.id, calling: on ? "on" : "off" })}
    />
  ));
}

export function ReadingSwitch({ state }: { state: InRoom }) {
  const [{ readSums }, note] = [useStore(prefs), useVoiceNote()];
  return (
    mine(state).some((each) => callingOf(state, each)) && (
      <Switch
        label={t("sums.read_all")}
        note={note}
        on={readSums}
        onChange={(on) => prefs.set({ readSums: on })}
      />
    )
  );
}

/** What each device chooses for itself. */
export function OwnOptions({ state }: { state: InRoom }) {
  const { send } = useSession();
  const { room, phase, you } = state;
  const me = room.members.find(({ id }) => id === you);
  if (!me) return null;
  return (
    <>
      <div>
        {phase === "lobby" && isOpenToOthers(room.code) && (
          <Switch
            label={t("lobby.playing")}
            on={me.plays}
            onChange={(plays) => send("set_playing", { plays })}
          />
        )}
        {!childAt(room.code) && <PracticeSwitches state={state} />}
        <ReadingSwitch state={state} />
      </div>
      {phase === "lobby" && <AddGuest />}
    </>
  );
}
