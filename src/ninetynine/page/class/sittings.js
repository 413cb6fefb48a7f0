// Putting answers right when a child has played under the wrong name, or under two.
import { Problem, Select } from "../controls/controls.js";
import { ConfirmButton, DialogButton } from "../controls/dialog.js";
import { notify } from "../controls/notices.js";
import { catalogue, t } from "../lib/i18n.js";
import { useAnswer } from "../lib/store.js";
import { html, useState } from "../lib/ui.js";
import { sittings } from "./asking.js";

/** @typedef {import("./teacher.js").Classroom} Classroom */

const SHOWN_AT_ONCE = 10;

/** @param {SittingRow} row */
function sittingWords({ at, count }) {
  const style = /** @type {const} */ ({ dateStyle: "medium", timeStyle: "short" });
  const when = new Date(1000 * at).toLocaleString(catalogue.value.language, style);
  return t("sittings.row", { when, ...count });
}

/** @param {{room: Classroom, except: number | null, label: string, children: (pupil?: Pupil) => Children}} props */
function OtherPupil({ room, except, label, children }) {
  const [chosen, choose] = useState("");
  const others = room.pupils.filter(({ person }) => person !== except);
  const options = [["", t("sittings.choose")], ...others.map(({ person, name }) => [person, name])];
  return html`<div class="with-button">
    <${Select} label=${label} value=${chosen} options=${options} onChange=${choose} />
    ${children(others.find(({ person }) => String(person) === chosen))}
  </div>`;
}

/** @param {{room: Classroom, rows: SittingRow[], onChange: () => void}} props */
function SittingList({ room, rows, onChange }) {
  const [shown, setShown] = useState(SHOWN_AT_ONCE);
  /** @param {Teaching} command @param {string} done */
  const act = async (command, done) => (await room.act(command)) && (notify(done), onChange());
  /** @param {SittingRow} row @param {Pupil} [to] */
  const move = ({ lesson, sitting }, to) =>
    to
      ? act(
          { type: "move_sitting", lesson, sitting, to: to.person },
          t("sittings.moved", { name: to.name }),
        )
      : notify(t("sittings.choose"));
  /** @param {SittingRow} row */
  const clear = ({ lesson, sitting }) =>
    act({ type: "clear_sitting", lesson, sitting }, t("sittings.cleared"));
  return html`<ul class="sittings">
      ${rows.slice(0, shown).map(
        (row) => html`<li key=${`${row.lesson} ${row.sitting}`}>
          <${DialogButton} label=${sittingWords(row)}>
            <${OtherPupil} room=${room} except=${row.person} label=${t("sittings.whose")}>
              ${(/** @type {Pupil} */ to) => html`<button class="button primary" onClick=${() => move(row, to)}>${t("grid.move")}</button>`}
            <//>
            ${room.has_key && html`<${ConfirmButton} label=${t("sittings.clear")} question=${t("sittings.clear_sure", { count: row.count.asked })} onYes=${() => clear(row)} />`}
          <//>
        </li>`,
      )}
    </ul>
    ${rows.length > shown && html`<button class="button small" onClick=${() => setShown(shown + SHOWN_AT_ONCE)}>${t("sittings.earlier")}</button>`}`;
}

/** Answers given under a name that was handed back. @param {{room: Classroom}} props */
export function Unclaimed({ room }) {
  const counted = room.pupils.reduce((asked, { count }) => asked + count.asked, 0);
  const { value: rows, retry } = useAnswer(
    () => sittings(room.place, null),
    [room.lessons, counted],
  );
  if (!rows?.length) return null;
  return html`<section class="panel">
    <h2>${t("sittings.unclaimed")}</h2>
    <p class="soft">${t("sittings.unclaimed_help")}</p>
    <${SittingList} room=${room} rows=${rows} onChange=${retry} />
  </section>`;
}

/** @param {{room: Classroom, pupil: Pupil}} props */
export function Corrections({ room, pupil: { person, name } }) {
  const { value: rows, error, retry } = useAnswer(() => sittings(room.place, person), person);
  /** @param {Pupil} into */
  const merge = async (into) =>
    (await room.act({ type: "merge", person, into: into.person })) &&
    notify(t("sittings.moved", { name: into.name }));
  /** @param {Pupil} [into] */
  const mergeButton = (into) =>
    into
      ? html`<${ConfirmButton} label=${t("sittings.merge")} question=${t("sittings.merge_sure", { name, into: into.name })} onYes=${() => merge(into)} />`
      : html`<button class="button" onClick=${() => notify(t("sittings.choose"))}>${t("sittings.merge")}</button>`;
  return html`<p>${t(rows?.length === 0 ? "report.none" : "sittings.help", { name })}</p>
    <${Problem} error=${error} onRetry=${retry} />
    ${rows && html`<${SittingList} room=${room} rows=${rows} onChange=${retry} />`}
    ${room.has_key && html`<${OtherPupil} room=${room} except=${person} label=${t("sittings.same_as", { name })}>${mergeButton}<//>`}`;
}
