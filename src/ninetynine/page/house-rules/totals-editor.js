// The totals that count, each as a sentence that a tap opens. The notation is never shown.
import { Panel, IconButton, Select, Switch, Way } from "../controls/controls.js";
import { t } from "../lib/i18n.js";
import { html } from "../lib/ui.js";
import { consequencesOf, milestoneWords } from "../words/totals.js";
import { EditDialog, LiveStepper, useOpenEdit } from "./edit-dialog.js";

const [MOST_LINES, MOST_MARKS, MOST_STAKE] = [20, 16, 999];
const LIKELY_TOTALS = [33, 66, 50, 25, 75, 10, 20, 5];
const TRIGGERS = ["reach", "pass", "on"];
const KINDS = ["number", "limit", "every"];
const SIZES = /** @type {const} */ (["gain", "lose", "others_lose", "next_loses"]);

/** @typedef {Pick<Milestone, "trigger" | "marks" | "stakes">} Line */

/** Its key and value in a rule file. @param {Line} line */
function notation({ trigger, marks, stakes }) {
  const totals = marks.map(
    ({ kind, value }) => ({ number: value, limit: "limit", every: `every ${value}` })[kind],
  );
  const said = consequencesOf(stakes).map(
    (key) => `${key} ${stakes[key] === true ? "" : stakes[key]}`,
  );
  return [`${trigger} ${[...new Set(totals)].join(", ")}`, said.join(",")];
}

/** Puts a line in another's place. Lines about the same totals become one. @param {RuleFile} file @param {string | undefined} old @param {Line | null} line */
function replaceLine(file, old, line) {
  const entries = Object.entries(file.totals);
  const place = entries.findIndex(([key]) => key === old);
  entries.splice(
    place < 0 ? entries.length : place,
    1,
    ...(line ? [/** @type {[string, string]} */ (notation(line))] : []),
  );
  file.totals = {};
  for (const [key, value] of entries)
    file.totals[key] = [file.totals[key], value].filter(Boolean).join(",");
}

/** @typedef {{line: Line, key?: string, isChanged?: boolean}} LineEdit `key` names the line that it replaces. */

/** @param {{edit: LineEdit, sheet: Sheet, onEdit: (edit: LineEdit | null) => void, onSave: (line: Line | null) => Promise<unknown>}} props */
function LineEditor({ edit, sheet, onEdit, onSave }) {
  const { line, key, isChanged } = edit;
  /** @param {Line} line */
  const setLine = (line) => onEdit({ line, key, isChanged: true });
  const { trigger, marks, stakes } = line;
  const { limit, goal } = sheet;
  /** @param {Partial<Stakes>} changes */
  const stake = (changes) => setLine({ ...line, stakes: { ...stakes, ...changes } });
  /** @param {number} place @param {Mark[]} instead */
  const mark = (place, ...instead) =>
    setLine({ ...line, marks: [...marks.slice(0, place), ...instead, ...marks.slice(place + 1)] });
  const save = () =>
    consequencesOf(stakes).length ? onSave(line) : Promise.reject({ code: "no_consequence" });
  const last = marks[marks.length - 1].value;
  return html`<${EditDialog} title=${t("totals.line")} isChanged=${isChanged} onSave=${save}
    onRemove=${key && (() => onSave(null))} onClose=${() => onEdit(null)}>
    <p class="preview" aria-live="polite">${milestoneWords(line, limit)}</p>
    <${Select} label=${t("totals.when")} value=${trigger} options=${TRIGGERS.map((key) => [key, t(`trigger.${key}`)])}
      onChange=${(/** @type {Line["trigger"]} */ trigger) => setLine({ ...line, trigger })} />
    ${marks.map(
      ({ kind, value }, place) => html`<div class="amount">
        <div class="with-button">
          <${Select} label=${t(place ? "totals.or" : "totals.which")} value=${kind} options=${KINDS.map((key) => [key, t(`mark.${key}`, { limit })])}
            onChange=${(/** @type {Mark["kind"]} */ kind) => mark(place, { kind, value: Math.min(limit, kind === "every" ? 10 : 33) })} />
          ${marks.length > 1 && html`<${IconButton} icon="close" label=${t("totals.drop")} onClick=${() => mark(place)} />`}
        </div>
        ${
          kind !== "limit" &&
          html`<${LiveStepper} label=${t(kind === "every" ? "totals.step" : "totals.number")} value=${value} min=${Math.min(value, kind === "every" ? 1 : 0)}
            max=${limit} onChange=${(/** @type {number} */ value) => mark(place, { kind, value })} />`
        }
      </div>`,
    )}
    ${
      marks.length < MOST_MARKS &&
      html`<button class="button small" onClick=${() => mark(marks.length, { kind: "number", value: Math.min(limit, last + marks[0].value) })}>${t("totals.another")}</button>`
    }
    <h3>${t(goal ? "totals.in_points" : "totals.in_lives")}</h3>
    ${SIZES.filter((key) => goal || key !== "gain").map(
      (
        key,
      ) => html`<${LiveStepper} label=${t(`size.${key}`)} value=${stakes[key] ?? 0} min=${0} max=${MOST_STAKE}
        onChange=${(/** @type {number} */ size) => stake({ [key]: size })} />`,
    )}
    <div>
      <${Switch} label=${t("size.end_round")} on=${Boolean(stakes.end_round)} onChange=${(/** @type {boolean} */ on) => stake({ end_round: on })} />
      <${Switch} label=${t("size.forfeit")} on=${Boolean(stakes.forfeit)} onChange=${(/** @type {boolean} */ on) => stake({ forfeit: on })} />
    </div>
  <//>`;
}

/** @param {{sheet: Sheet, savedAs: string, change: (edit: (file: RuleFile) => unknown) => Promise<unknown>, children: Children}} props */
export function Totals({ sheet, savedAs, change, children }) {
  /** @type {ReturnType<typeof useOpenEdit<LineEdit>>} */
  const [editing, setEditing] = useOpenEdit(savedAs);
  const taken = sheet.totals.flatMap((line) => (line.trigger === "reach" ? line.totals : []));
  const free = LIKELY_TOTALS.find((total) => total <= sheet.limit && !taken.includes(total));
  /** @type {Line} */
  const fresh = {
    trigger: "reach",
    marks: [{ kind: "number", value: free ?? sheet.limit }],
    stakes: sheet.goal ? { gain: 1 } : { others_lose: 1 },
  };
  return html`<${Panel} title=${t("totals.title")}>
    ${!sheet.totals.length && html`<p class="soft">${t("totals.none")}</p>`}
    ${sheet.totals.map(
      (
        line,
      ) => html`<button key=${line.key} class="button way" onClick=${() => setEditing({ line, key: line.key })}>
        <${Way} name=${milestoneWords(line, sheet.limit)} end="edit" />
      </button>`,
    )}
    ${children}
    ${sheet.totals.length < MOST_LINES && html`<button class="button" onClick=${() => setEditing({ line: fresh })}>${t("totals.add")}</button>`}
    ${
      editing &&
      html`<${LineEditor} edit=${editing} sheet=${sheet} onEdit=${setEditing}
        onSave=${(/** @type {Line | null} */ line) => change((file) => replaceLine(file, editing.key, line))} />`
    }
  <//>`;
}
