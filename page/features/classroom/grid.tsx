// Each pupil at a glance, with those who need help first. The tiles stay in the order of their
// names.

import { useState } from "preact/hooks";
import type { Answered, Pupil, Trouble } from "#protocol";
import { Select, Switch, TextField } from "#ui/controls/controls";
import { ConfirmButton, DialogButton } from "#ui/controls/dialog";
import { notify } from "#ui/controls/notices";
import { onSubmit } from "#ui/dom";
import { Face } from "#ui/faces/face";
import { list, t } from "#ui/i18n";
import { numeral } from "#ui/words/cards";
import { levelOptions, written } from "#ui/words/sums";
import { bandOf, percent } from "#game/sums/charts";
import { Corrections } from "./sittings";
import type { InClassroom } from "./state";

const MOST_NEEDY = 6;
const SLIPS_SHOWN = 3;

/** "Crossing tens, 2 of 7". */
export const troubleWords = ({ skill, count }: Trouble) =>
  t("grid.trouble", { skill: t(`skill.${skill}`).toLowerCase(), ...count });

const Slips = ({ slips }: { slips: Answered[] }) => (
  <ul class="slips">
    {slips.map(({ sum, said }) => (
      <li>
        {t("grid.slip", { sum: written(sum), said: numeral(said), total: numeral(sum.total) })}
      </li>
    ))}
  </ul>
);

export function NeedingHelp({ room: { pupils, lesson } }: InClassroom) {
  if (!lesson) return null;
  const needy = pupils
    .flatMap(({ trouble, ...pupil }) => (trouble ? [{ ...pupil, trouble }] : []))
    .sort((a, b) => b.trouble.need - a.trouble.need);
  const others = needy.slice(MOST_NEEDY).map(({ name }) => name);
  return (
    <section class="panel needy">
      <h2>{t(needy.length ? "grid.needy" : "grid.nobody")}</h2>
      {needy.length > 0 && (
        <ul>
          {needy.slice(0, MOST_NEEDY).map(({ person, name, look, trouble, marking }) => (
            <li key={person}>
              <Face of={look} />
              <div>
                <b>{t("grid.needs", { name, what: troubleWords(trouble) })}</b>
                <Slips
                  slips={marking.slips
                    .filter(({ sum }) => sum.skill === trouble.skill)
                    .slice(-SLIPS_SHOWN)}
                />
              </div>
            </li>
          ))}
        </ul>
      )}
      {others.length > 0 && <p>{t("grid.also", { names: list(others) })}</p>}
    </section>
  );
}

function MoveToTable({
  room: { pupils, act },
  pupil: { person, table },
}: InClassroom & { pupil: Pupil }) {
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

function PupilActions({ room, pupil, close }: InClassroom & { pupil: Pupil; close: () => void }) {
  const { act, pupils } = room;
  const { person, name, level, pinned, state, table, marking } = pupil;
  const [typed, setTyped] = useState(name);
  const mates = pupils
    .filter((each) => table && each.table === table && each !== pupil)
    .map((each) => each.name);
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
          <button class="button" onClick={free}>
            {t("grid.let_in")}
          </button>
        ) : (
          state !== "absent" && (
            <>
              <button class="button" onClick={free}>
                {t("grid.free")}
              </button>
              <button
                class="button"
                onClick={() => {
                  close();
                  return act({ type: "send_out", person });
                }}
              >
                {t("grid.send_out")}
              </button>
            </>
          )
        )}
        {room.has_key && (
          <ConfirmButton
            label={t("grid.delete")}
            question={t("grid.delete_sure", { name })}
            onYes={() => {
              close();
              return act({ type: "delete_person", person });
            }}
          />
        )}
      </div>
    </>
  );
}

export function Grid({ room }: InClassroom) {
  if (!room.pupils.length) return <p class="soft">{t("grid.empty")}</p>;
  return (
    <ul class="pupils">
      {room.pupils.map((pupil) => {
        const { person, name, look, level, state, count } = pupil;
        const score = count.asked > 0 && t("charts.count", { ...count });
        const says = (
          <>
            <Face of={look} />
            <span>
              <b translate={false}>{name}</b> <small>{t(`state.${state}`)}</small>{" "}
              <small>{t("levels.short", { level })}</small>
            </span>
            {score && (
              <span class={`accuracy ${bandOf(count)}`}>
                <b>{percent(count)}</b> <small>{score}</small>
              </span>
            )}
          </>
        );
        return (
          <li key={person} class={`is-${state}`}>
            <DialogButton label={name} look="pupil" says={says}>
              {(close) => <PupilActions room={room} pupil={pupil} close={close} />}
            </DialogButton>
          </li>
        );
      })}
    </ul>
  );
}
