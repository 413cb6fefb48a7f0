// A pasted register. The teacher sees how it was read, and can mend it, before any of it is kept.
import { Problem, Radios } from "../controls/controls.js";
import { DialogButton } from "../controls/dialog.js";
import { list, t } from "../lib/i18n.js";
import { useAnswer } from "../lib/store.js";
import { html, typed, useEffect, useState } from "../lib/ui.js";
import { readRegister } from "./asking.js";
import { NEW, compare } from "./namesakes.js";
import { Readings } from "./readings.js";

const TYPING_MS = 250;

/**
 * @typedef {{pasted: string, reading?: Reading, edited?: string, answers?: Record<string, string>}} Draft
 * @typedef {{room: import("./teacher.js").Classroom, draft: Draft, setDraft: (draft: Draft) => void, done: () => void}} Props
 */

/** @param {{label: string, rows: number, value: string, onInput: (text: string) => void}} props */
const Lines = ({ label, rows, value, onInput }) =>
  html`<label class="field">
    <span>${label}</span>
    <textarea rows=${rows} dir="auto" spellcheck=${false} value=${value} onInput=${(/** @type {Event} */ event) => onInput(typed(event))} />
  </label>`;

/** @param {Props & {text: string}} props `text` has a name on each line. */
function Review({ room, draft, setDraft, done, text }) {
  const names = text.split("\n").map((line) => line.trim()).filter(Boolean); // prettier-ignore
  const { known, added, renamed, questions } = compare(names, room.pupils, draft.answers ?? {});
  const isReady = names.length > 0 && questions.every(({ answer }) => answer);
  async function add() {
    if (!isReady) return;
    for (const rename of renamed) if (!(await room.act({ type: "rename", ...rename }))) return;
    if (await room.act({ type: "enrol", names: added })) done();
  }
  /** @param {import("./namesakes.js").Question} question */
  const ask = ({ id, name, alike, answer }) =>
    html`<div key=${id} class="doubt">
      <${Radios} label=${t("register.who", { name })} value=${answer}
        options=${[...alike.map((each) => [each, t("register.same", { name: each })]), [NEW, t("register.another")]]}
        onChange=${(/** @type {string} */ chosen) => setDraft({ ...draft, answers: { ...draft.answers, [id]: chosen } })} />
    </div>`;
  return html`<${Lines} label=${t("register.list")} rows=${Math.min(8, text.split("\n").length + 1)} value=${text}
      onInput=${(/** @type {string} */ edited) => setDraft({ ...draft, edited })} />
    ${known.length > 0 && html`<p class="soft">${t("register.known", { names: list(known) })}</p>`}
    ${questions.map(ask)}
    <p role="status">${isReady ? t("register.read", { count: added.length }) : names.length > 0 && t("register.answer")}</p>
    ${isReady && html`<ul class="read-names" translate=${false}>${added.map((name) => html`<li><bdi>${name}</bdi></li>`)}</ul>`}
    <button class="button primary" aria-disabled=${!isReady} onClick=${add}>${t("register.add")}</button>`;
}

/** @param {Props} props */
function Roster(props) {
  const { draft, setDraft } = props;
  const { pasted } = draft;
  const [settled, setSettled] = useState(pasted);
  useEffect(() => {
    const timer = setTimeout(() => setSettled(pasted), TYPING_MS);
    return () => clearTimeout(timer);
  }, [pasted]);
  const read = async () => (settled.trim() ? readRegister(settled) : null);
  const { value, error, current, retry } = useAnswer(read, settled);
  const register = current && !error && settled === pasted ? value : null;
  const reading = draft.reading ?? (register?.sure ? register.readings[0] : undefined);
  const text = draft.edited ?? reading?.names.join("\n");
  return html`<${Lines} label=${t("register.paste")} rows=${4} value=${pasted} onInput=${(/** @type {string} */ pasted) => setDraft({ pasted })} />
    <${Problem} error=${error} onRetry=${retry} />
    ${
      register
        ? html`<${Readings} register=${register} chosen=${reading} onChoose=${(/** @type {Reading} */ reading) => setDraft({ pasted, reading })} />`
        : html`<p class="soft">${t("register.help")}</p>`
    }
    ${text !== undefined && html`<${Review} ...${props} text=${text} />`}`;
}

/** The draft outlasts the dialog, which a stray tap can close. @param {{room: import("./teacher.js").Classroom}} props */
export function RosterButton({ room }) {
  const [draft, setDraft] = useState(/** @type {Draft} */ ({ pasted: "" }));
  return html`<${DialogButton} label=${t("register.title")} look="small">
    ${(/** @type {() => void} */ close) => html`<${Roster} room=${room} draft=${draft} setDraft=${setDraft} done=${() => (close(), setDraft({ pasted: "" }))} />`}
  <//>`;
}
