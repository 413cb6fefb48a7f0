// What a teacher can do for one pupil.

import { useState } from "preact/hooks";
import type { Answered, PupilRow, Teaching } from "#protocol";
import { ConfirmButton, DialogButton, notify, Select, Switch, TextField } from "#ui/controls";
import { onSubmit } from "#ui/dom";
import { list, t } from "#ui/i18n";
import { answerTo, levelOptions, numeral, written } from "#ui/words";
import { AimSelect } from "#game/sums/topic-select";
import { Corrections } from "./sittings";
import type { InClassroom } from "./state";

export const SLIPS_SHOWN = 3;

export const Slips = ({ slips }: { slips: Answered[] }) => (
  <ul class="slips">
    {slips.map(({ sum, said }) => (
      <li>{t("grid.slip", { sum: written(sum), said: numeral(said), total: answerTo(sum) })}</li>
    ))}
  </ul>
);

function MoveToTable({
  room: { pupils, act },
  pupil: { person, table },
}: InClassroom & { pupil: PupilRow }) {
  const tables = [...new Set(pupils.map((each) => each.table))].filter(
    (each) => each && each !== table,
  );
  const options = tables.map((number) => {
    const there = pupils.filter((each) => each.table === number);
    const words = t("grid.table_of", {
      names: list(there.map(({ name }) => name)),
      level: there[0].level,
    });
    return [there[0].person, words] as const;
  });
  const [chosen, choose] = useState<number | "">("");
  const beside = options.find(([id]) => id === chosen)?.[0] ?? null;
  return (
    <div class="with-button">
      <Select
        label={t("grid.move_to")}
        value={beside ?? ""}
        options={[["", t("grid.own_table")], ...options]}
        onChange={choose}
      />
      <button
        class="button"
        onClick={async () =>
          (await act({ type: "move", person, beside })) && notify(t("grid.moved"))
        }
      >
        {t("grid.move")}
      </button>
    </div>
  );
}

export function PupilActions({
  room,
  pupil,
  close,
}: InClassroom & { pupil: PupilRow; close: () => void }) {
  const { act, pupils } = room;
  const { person, name, level, pinned, state, table, marking } = pupil;
  const [typed, setTyped] = useState(name);
  const mates = pupils
    .filter((each) => table && each.table === table && each !== pupil)
    .map((each) => each.name);
  function closeAnd(command: Teaching) {
    close();
    return act(command);
  }
  async function free() {
    if (!(await act({ type: "free_name", person }))) return;
    close();
    notify(t(room.open ? "grid.freed" : "grid.freed_closed", { name }));
  }
  return (
    <>
      {table && (
        <p class="soft">
          {mates.length ? t("grid.with", { names: list(mates) }) : t("grid.with_bot")}
        </p>
      )}
      {marking.slips.length > 0 && <Slips slips={marking.slips.slice(-2 * SLIPS_SHOWN)} />}
      <Select
        label={t("levels.title")}
        value={level}
        options={levelOptions()}
        onChange={(level) => act({ type: "set_level", person, level, pinned })}
      />
      <Switch
        label={t("levels.pin")}
        note={t("levels.pin_note")}
        on={pinned}
        onChange={(pinned) => act({ type: "set_level", person, level, pinned })}
      />
      <AimSelect
        none={t(room.aim ? "lesson.as_the_class" : "practice.by_level")}
        aim={pupil.aim}
        onChange={(aim) => act({ type: "set_aim", aim, people: [person] })}
      />
      {table && <MoveToTable room={room} pupil={pupil} />}
      <form
        class="with-button"
        onSubmit={onSubmit(() => act({ type: "rename", person, name: typed }))}
      >
        <TextField label={t("grid.name")} value={typed} onInput={setTyped} />
        <button class="button">{t("grid.rename")}</button>
      </form>
      <DialogButton label={t("sittings.title")}>
        <Corrections room={room} pupil={pupil} />
      </DialogButton>
      <div class="row">
        {state === "sent_out" ? (
          <>
            <button class="button" onClick={free}>
              {t("grid.let_in")}
            </button>
            <button
              class="button"
              onClick={() => closeAnd({ type: "send_out", person, frees_device: true })}
            >
              {t("grid.free_device")}
            </button>
          </>
        ) : (
          state !== "absent" && (
            <>
              <button class="button" onClick={free}>
                {t("grid.free")}
              </button>
              <button class="button" onClick={() => closeAnd({ type: "send_out", person })}>
                {t("grid.send_out")}
              </button>
            </>
          )
        )}
        {room.has_key && (
          <ConfirmButton
            label={t("grid.delete")}
            question={t("grid.delete_sure", { name })}
            onYes={() => closeAnd({ type: "delete_person", person })}
          />
        )}
      </div>
    </>
  );
}
