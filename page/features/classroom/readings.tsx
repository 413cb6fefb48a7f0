// Choosing among the ways to read a register: by its column of first names, and then by the list.

import { useId } from "preact/hooks";
import type { Reading, Register } from "#protocol";
import { Radios } from "#ui/controls";
import { t } from "#ui/i18n";

const [LISTS_OFFERED, NAMES_SHOWN] = [5, 4];

interface Props {
  register: Register;
  chosen?: Reading;
  onChoose: (reading: Reading) => void;
}

function Columns({
  register: { rows, readings },
  columns,
  chosen,
  onChoose,
}: Props & { columns: number[] }) {
  const id = useId();
  function button(column: number) {
    const reading = readings.find((each) => String(each.columns) === String(column));
    return (
      <button
        type="button"
        class="button"
        aria-pressed={Boolean(chosen?.columns.includes(column))}
        onClick={() => reading && onChoose(reading)}
      >
        {rows.map((row) => (
          <bdi translate={false}>{row[column] || "–"} </bdi>
        ))}
      </button>
    );
  }
  return (
    <>
      <h3 id={id}>{t("register.column")}</h3>
      <div class="register-columns" role="group" aria-labelledby={id}>
        {columns.map(button)}
      </div>
    </>
  );
}

function Lists({ offered, chosen, onChoose }: Props & { offered: Reading[] }) {
  /** Long lists are shown from where they first differ from the likeliest. */
  function sample({ names }: Reading) {
    const [likeliest, next] = offered.map((each) => each.names);
    const other = (names === likeliest && next) || likeliest;
    const differs = names.findIndex((name, place) => name !== other[place]);
    const last = Math.max(0, names.length - NAMES_SHOWN);
    const from = differs < 0 && next ? last : Math.min(last, Math.max(0, differs - 1));
    const some = names.slice(from, from + NAMES_SHOWN).join(t("comma"));
    return t("register.sample", {
      count: names.length,
      names: `${from ? "…" : ""}${some}${from < last ? "…" : ""}`,
    });
  }
  const place = offered.findIndex(({ names }) => String(names) === String(chosen?.names));
  return (
    <Radios
      label={t("register.which")}
      value={place}
      options={offered.map((each, index) => [index, sample(each)])}
      onChange={(index) => onChoose(offered[index])}
    />
  );
}

export function Readings(props: Props) {
  const { register, chosen } = props;
  const { sure, readings } = register;
  if (!readings.length)
    return (
      <p class="doubt" role="status">
        {t("register.none")}
      </p>
    );
  const columns = [...new Set(readings.flatMap((each) => each.columns))].sort((a, b) => a - b);
  const hasColumns = columns.length > 1;
  const offered = readings
    .filter((each) => !hasColumns || each.columns.some((one) => chosen?.columns.includes(one)))
    .slice(0, LISTS_OFFERED);
  const choices = (
    <div class="stack">
      {hasColumns && <Columns {...props} columns={columns} />}
      {offered.length > (hasColumns ? 1 : 0) && <Lists {...props} offered={offered} />}
    </div>
  );
  if (!sure) return choices;
  return (
    readings.length > 1 && (
      <details>
        <summary>{t("register.wrong")}</summary>
        {choices}
      </details>
    )
  );
}
