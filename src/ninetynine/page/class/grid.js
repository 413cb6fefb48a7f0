// Each pupil at a glance, with those who need help first. The tiles stay in the order of their names.
import { Select, Switch, TextField } from "../controls/controls.js";
import { ConfirmButton, DialogButton } from "../controls/dialog.js";
import { notify } from "../controls/notices.js";
import { Face } from "../faces/face.js";
import { list, t } from "../lib/i18n.js";
import { html, onSubmit, useState } from "../lib/ui.js";
import { bandOf, percent } from "../sums/charts.js";
import { levelOptions, written } from "../sums/words.js";
import { numeral } from "../words/cards.js";
import { Corrections } from "./sittings.js";

/** @typedef {{room: import("./teacher.js").Classroom}} Props */

const MOST_NEEDY = 6;
const SLIPS_SHOWN = 3;

/** "Crossing tens, 2 of 7". @param {Trouble} trouble */
export const troubleWords = ({ skill, count }) =>
  t("grid.trouble", { skill: t(`skill.${skill}`).toLowerCase(), ...count });

/** @param {{slips: Answered[]}} props */
const Slips = ({ slips }) =>
  html`<ul class="slips">
    ${slips.map(({ sum, said }) => html`<li>${t("grid.slip", { sum: written(sum), said: numeral(said), total: numeral(sum.total) })}</li>`)}
  </ul>`;

/** @param {Props} props */
export function NeedingHelp({ room: { pupils, lesson } }) {
  if (!lesson) return null;
  const needy = pupils
    .flatMap(({ trouble, ...pupil }) => (trouble ? [{ ...pupil, trouble }] : []))
    .sort((a, b) => b.trouble.need - a.trouble.need);
  const others = needy.slice(MOST_NEEDY).map(({ name }) => name);
  return html`<section class="panel needy">
    <h2>${t(needy.length ? "grid.needy" : "grid.nobody")}</h2>
    ${
      needy.length > 0 &&
      html`<ul>
        ${needy.slice(0, MOST_NEEDY).map(
          ({ person, name, look, trouble, marking }) => html`<li key=${person}>
            <${Face} of=${look} />
            <div>
              <b>${t("grid.needs", { name, what: troubleWords(trouble) })}</b>
              <${Slips} slips=${marking.slips.filter(({ sum }) => sum.skill === trouble.skill).slice(-SLIPS_SHOWN)} />
            </div>
          </li>`,
        )}
      </ul>`
    }
    ${others.length > 0 && html`<p>${t("grid.also", { names: list(others) })}</p>`}
  </section>`;
}

/** @param {Props & {pupil: Pupil}} props */
function Moving({ room: { pupils, act }, pupil: { person, table } }) {
  const tables = [...new Set(pupils.map((each) => each.table))].filter(
    (each) => each && each !== table,
  );
  const options = tables.map((number) => {
    const there = pupils.filter((each) => each.table === number);
    const words = t("grid.table_of", {
      names: list(there.map(({ name }) => name)),
      level: there[0].level,
    });
    return /** @type {[number, string]} */ ([there[0].person, words]);
  });
  const [chosen, choose] = useState("");
  const beside = options.find(([id]) => String(id) === chosen)?.[0] ?? null;
  return html`<div class="with-button">
    <${Select} label=${t("grid.move_to")} value=${beside ?? ""} options=${[["", t("grid.own_table")], ...options]} onChange=${choose} />
    <button class="button" onClick=${async () => (await act({ type: "move", person, beside })) && notify(t("grid.moved"))}>${t("grid.move")}</button>
  </div>`;
}

/** @param {Props & {pupil: Pupil, close: () => void}} props */
function PupilActions({ room, pupil, close }) {
  const { act, pupils } = room;
  const { person, name, level, pinned, state, table, marking } = pupil;
  const [typed, setTyped] = useState(name);
  const mates = pupils
    .filter((each) => table && each.table === table && each !== pupil)
    .map((each) => each.name);
  const free = async () =>
    (await act({ type: "free_name", person })) &&
    (close(), notify(t(room.open ? "grid.freed" : "grid.freed_closed", { name })));
  return html`${table && html`<p class="soft">${mates.length ? t("grid.with", { names: list(mates) }) : t("grid.with_bot")}</p>`}
    ${marking.slips.length > 0 && html`<${Slips} slips=${marking.slips.slice(-2 * SLIPS_SHOWN)} />`}
    <${Select} label=${t("levels.title")} value=${level} options=${levelOptions()}
      onChange=${(/** @type {string} */ chosen) => act({ type: "set_level", person, level: Number(chosen), pinned })} />
    <${Switch} label=${t("levels.pin")} note=${t("levels.pin_note")} on=${pinned}
      onChange=${(/** @type {boolean} */ pinned) => act({ type: "set_level", person, level, pinned })} />
    ${table && html`<${Moving} room=${room} pupil=${pupil} />`}
    <form class="with-button" onSubmit=${onSubmit(() => act({ type: "rename", person, name: typed }))}>
      <${TextField} label=${t("grid.name")} value=${typed} onInput=${setTyped} />
      <button class="button">${t("grid.rename")}</button>
    </form>
    <${DialogButton} label=${t("sittings.title")}><${Corrections} room=${room} pupil=${pupil} /><//>
    <div class="row">
      ${
        state === "sent_out"
          ? html`<button class="button" onClick=${free}>${t("grid.let_in")}</button>
          <button class="button" onClick=${() => (close(), act({ type: "send_out", person, frees_device: true }))}>${t("grid.free_device")}</button>`
          : state !== "absent" &&
            html`<button class="button" onClick=${free}>${t("grid.free")}</button>
          <button class="button" onClick=${() => (close(), act({ type: "send_out", person }))}>${t("grid.send_out")}</button>`
      }
      ${room.has_key && html`<${ConfirmButton} label=${t("grid.delete")} question=${t("grid.delete_sure", { name })} onYes=${() => (close(), act({ type: "delete_person", person }))} />`}
    </div>`;
}

/** @param {Props} props */
export function Grid({ room }) {
  if (!room.pupils.length) return html`<p class="soft">${t("grid.empty")}</p>`;
  return html`<ul class="pupils">
    ${room.pupils.map((pupil) => {
      const { person, name, look, level, state, count } = pupil;
      const score = count.asked > 0 && t("charts.count", { ...count });
      const says = html`<${Face} of=${look} />
        <span><b translate=${false}>${name}</b> <small>${t(`state.${state}`)}</small> <small>${t("levels.short", { level })}</small></span>
        ${score && html`<span class="accuracy ${bandOf(count)}"><b>${percent(count)}</b> <small>${score}</small></span>`}`;
      return html`<li key=${person} class="is-${state}">
        <${DialogButton} label=${name} look="pupil" says=${says}>
          ${(/** @type {() => void} */ close) => html`<${PupilActions} room=${room} pupil=${pupil} close=${close} />`}
        <//>
      </li>`;
    })}
  </ul>`;
}
