// Putting answers right when a child has played under the wrong name, or under two.

import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import type { Founded, PupilRow, SittingRow, Teaching } from "#protocol";
import { ConfirmButton, DialogButton, notify, Problem, Select } from "#ui/controls";
import { useAnswer } from "#ui/hooks";
import { catalogue, list, t } from "#ui/i18n";
import { hostOf } from "#client/host";
import type { Classroom, InClassroom } from "./state";

const SHOWN_AT_ONCE = 10;

const sittings = ({ code, token }: Founded, person: number | null) =>
  hostOf(code).ask("sittings", { code, token, person });

function sittingWords({ at, count, lesson, name }: SittingRow) {
  const style = { dateStyle: "medium", timeStyle: "short" } as const;
  const when = new Date(1000 * at).toLocaleString(catalogue.value.language, style);
  const row = t("sittings.row", { when, ...count });
  return lesson > 0
    ? row
    : `${name ? t("practice.homework_of", { name }) : t("homework.title")} · ${row}`;
}

const isNewName = ({ pupils }: Classroom, { name }: SittingRow) =>
  name && !pupils.some((each) => each.name.toLowerCase() === name.toLowerCase());

const asNewPupil = ({ lesson, sitting, name }: SittingRow): Teaching => ({
  type: "move_sitting",
  lesson,
  sitting,
  to: name ?? "",
});

interface OtherPupilProps {
  room: Classroom;
  except: number | null;
  label: string;
  children: (pupil?: PupilRow) => ComponentChildren;
}

function OtherPupil({ room, except, label, children }: OtherPupilProps) {
  const [chosen, choose] = useState<number | "">("");
  const others = room.pupils.filter(({ person }) => person !== except);
  const options: [number | "", string][] = [
    ["", t("sittings.choose")],
    ...others.map(({ person, name }): [number, string] => [person, name]),
  ];
  return (
    <div class="with-button">
      <Select label={label} value={chosen} options={options} onChange={choose} />
      {children(others.find(({ person }) => person === chosen))}
    </div>
  );
}

interface SittingListProps {
  room: Classroom;
  rows: SittingRow[];
  onChange: () => void;
}

function SittingList({ room, rows, onChange }: SittingListProps) {
  const [shown, setShown] = useState(SHOWN_AT_ONCE);
  async function act(command: Teaching, done: string) {
    if (!(await room.act(command))) return;
    notify(done);
    onChange();
  }
  const move = ({ lesson, sitting }: SittingRow, to?: PupilRow) =>
    to
      ? act(
          { type: "move_sitting", lesson, sitting, to: to.person },
          t("sittings.moved", { name: to.name }),
        )
      : notify(t("sittings.choose"));
  const clear = ({ lesson, sitting }: SittingRow) =>
    act({ type: "clear_sitting", lesson, sitting }, t("sittings.cleared"));
  return (
    <>
      <ul class="sittings">
        {rows.slice(0, shown).map((row) => (
          <li key={`${row.lesson} ${row.sitting}`}>
            <DialogButton label={sittingWords(row)}>
              <OtherPupil room={room} except={row.person} label={t("sittings.whose")}>
                {(to) => (
                  <button class="button primary" onClick={() => move(row, to)}>
                    {t("grid.move")}
                  </button>
                )}
              </OtherPupil>
              {isNewName(room, row) && (
                <button
                  class="button"
                  onClick={() => act(asNewPupil(row), t("sittings.moved", { name: row.name }))}
                >
                  {t("sittings.new_pupil", { name: row.name })}
                </button>
              )}
              {room.has_key && (
                <ConfirmButton
                  label={t("sittings.clear")}
                  question={t("sittings.clear_sure", { count: row.count.asked })}
                  onYes={() => clear(row)}
                />
              )}
            </DialogButton>
          </li>
        ))}
      </ul>
      {rows.length > shown && (
        <button class="button small" onClick={() => setShown(shown + SHOWN_AT_ONCE)}>
          {t("sittings.earlier")}
        </button>
      )}
    </>
  );
}

/** Answers given under a name that was handed back. */
export function Unclaimed({ room }: InClassroom) {
  const counted = room.pupils.reduce((asked, { count }) => asked + count.asked, 0);
  const { value: rows, retry } = useAnswer(
    () => sittings(room.place, null),
    [room.lessons, room.news, counted],
  );
  if (!rows?.length) return null;
  const strangers = [...new Map(rows.map((row) => [row.name?.toLowerCase(), row])).values()].filter(
    (row) => isNewName(room, row),
  );
  async function addAll() {
    for (const row of strangers) await room.act(asNewPupil(row));
  }
  return (
    <section class="panel">
      <h2>{t("sittings.unclaimed")}</h2>
      <p class="soft">{t(rows[0].name ? "sittings.homework_help" : "sittings.unclaimed_help")}</p>
      <SittingList room={room} rows={rows} onChange={retry} />
      {strangers.length > 1 && (
        <button class="button" onClick={addAll}>
          {t("sittings.all_new", { names: list(strangers.map(({ name }) => name ?? "")) })}
        </button>
      )}
    </section>
  );
}

export function Corrections({
  room,
  pupil: { person, name },
}: {
  room: Classroom;
  pupil: PupilRow;
}) {
  const { value: rows, error, retry } = useAnswer(() => sittings(room.place, person), person);
  const merge = async (into: PupilRow) =>
    (await room.act({ type: "merge", person, into: into.person })) &&
    notify(t("sittings.moved", { name: into.name }));
  const mergeButton = (into?: PupilRow) =>
    into ? (
      <ConfirmButton
        label={t("sittings.merge")}
        question={t("sittings.merge_sure", { name, into: into.name })}
        onYes={() => merge(into)}
      />
    ) : (
      <button class="button" onClick={() => notify(t("sittings.choose"))}>
        {t("sittings.merge")}
      </button>
    );
  return (
    <>
      <p>{t(rows?.length === 0 ? "report.none" : "sittings.help", { name })}</p>
      <Problem error={error} onRetry={retry} />
      {rows && <SittingList room={room} rows={rows} onChange={retry} />}
      {room.has_key && (
        <OtherPupil room={room} except={person} label={t("sittings.same_as", { name })}>
          {mergeButton}
        </OtherPupil>
      )}
    </>
  );
}
