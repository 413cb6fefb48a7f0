// Choosing among the ways to read a register: by its column of first names, and then by the list.
import { Radios } from "../controls/controls.js";
import { t } from "../lib/i18n.js";
import { html, useId } from "../lib/ui.js";

const [LISTS_OFFERED, NAMES_SHOWN] = [5, 4];

/** @typedef {{register: Register, chosen?: Reading, onChoose: (reading: Reading) => void}} Props */

/** @param {Props & {columns: number[]}} props */
function Columns({ register: { rows, readings }, columns, chosen, onChoose }) {
  const id = useId();
  /** @param {number} column */
  function button(column) {
    const reading = readings.find((each) => String(each.columns) === String(column));
    return html`<button type="button" class="button" aria-pressed=${Boolean(chosen?.columns.includes(column))} onClick=${() => reading && onChoose(reading)}>
      ${rows.map((row) => html`<bdi translate=${false}>${row[column] || "–"} </bdi>`)}
    </button>`;
  }
  return html`<h3 id=${id}>${t("register.column")}</h3>
    <div class="register-columns" role="group" aria-labelledby=${id}>${columns.map(button)}</div>`;
}

/** @param {Props & {offered: Reading[]}} props */
function Lists({ offered, chosen, onChoose }) {
  /** Long lists are shown from where they first differ from the likeliest. @param {Reading} reading */
  function sample({ names }) {
    const [likeliest, next] = offered.map((each) => each.names);
    const other = (names === likeliest && next) || likeliest;
    const differs = names.findIndex((name, place) => name !== other[place]);
    const last = Math.max(0, names.length - NAMES_SHOWN);
    const from = differs < 0 && next ? last : Math.min(last, Math.max(0, differs - 1));
    const some = names.slice(from, from + NAMES_SHOWN).join(t("comma"));
    return t("register.sample", { count: names.length, names: `${from ? "…" : ""}${some}${from < last ? "…" : ""}` }); // prettier-ignore
  }
  const place = offered.findIndex(({ names }) => String(names) === String(chosen?.names));
  return html`<${Radios} label=${t("register.which")} value=${String(place)} options=${offered.map((each, index) => [String(index), sample(each)])}
    onChange=${(/** @type {string} */ index) => onChoose(offered[Number(index)])} />`;
}

/** @param {Props} props */
export function Readings(props) {
  const { register, chosen } = props;
  const { sure, readings } = register;
  if (!readings.length) return html`<p class="doubt" role="status">${t("register.none")}</p>`;
  const columns = [...new Set(readings.flatMap((each) => each.columns))].sort((a, b) => a - b);
  const hasColumns = columns.length > 1;
  const offered = readings
    .filter((each) => !hasColumns || each.columns.some((one) => chosen?.columns.includes(one)))
    .slice(0, LISTS_OFFERED);
  const choices = html`<div class="stack">
    ${hasColumns && html`<${Columns} ...${props} columns=${columns} />`}
    ${offered.length > (hasColumns ? 1 : 0) && html`<${Lists} ...${props} offered=${offered} />`}
  </div>`;
  if (!sure) return choices;
  return (
    readings.length > 1 &&
    html`<details><summary>${t("register.wrong")}</summary>${choices}</details>`
  );
}
