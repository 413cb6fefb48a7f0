// Sums, from Home: a child taps their own face, and is in a game.
import { Problem, Radios, Switch, TextField, Way } from "../controls/controls.js";
import { Page } from "../controls/page.js";
import { Face } from "../faces/face.js";
import { ownLook, takenBy } from "../faces/looks.js";
import { LookButton } from "../faces/picker.js";
import { Icon } from "../controls/icons.js";
import { t } from "../lib/i18n.js";
import { useSaved } from "../lib/saved.js";
import { html, onSubmit, useState } from "../lib/ui.js";
import { MOST_CHILDREN, newChild, useChildren } from "./children.js";
import { USUAL_TABLE, useDealing, useLevel } from "./dealing.js";
import { Progress } from "./progress.js";
import { levelName } from "./words.js";

/** @typedef {import("./children.js").Child} Child */

const LEVEL_BY_AGE = { 5: 1, 6: 2, 7: 3, 8: 4, 9: 5, "10+": 6 };

const ForTeachers = () =>
  html`<a class="button way" href="#class">
    <${Way} icon="learn" name=${t("children.teachers")} line=${t("children.teachers_line")} end="next" />
  </a>`;

/** @param {{others: Child[]}} props */
function NewChild({ others }) {
  const taken = takenBy(others.map(({ look }) => look));
  const [look, setLook] = useState(ownLook(taken, 1));
  const [name, setName] = useState("");
  const [age, setAge] = useState("6");
  const { play, busy, error } = useDealing();
  const level = LEVEL_BY_AGE[/** @type {keyof typeof LEVEL_BY_AGE} */ (age)];
  return html`<${Page} title=${t("home.sums")} back=${others.length ? "#sums" : ""}>
    <form class="panel" onSubmit=${onSubmit(() => play(newChild(name.trim() || t("home.default_name"), look, level), others.length > 0))}>
      <p>${t("children.intro")}</p>
      <div class="name-and-face">
        <${LookButton} look=${look} taken=${taken} onChoose=${setLook} />
        <${TextField} label=${t("children.name")} value=${name} onInput=${setName} enterkeyhint="go" />
      </div>
      <div class="ages">
        <${Radios} label=${t("children.age")} value=${age} options=${Object.keys(LEVEL_BY_AGE).map((each) => [each, each])} onChange=${setAge} />
      </div>
      <p class="soft">${t("children.starts", { name: levelName(level) })}</p>
      <${Company} />
      <${Problem} error=${error} />
      <button class="button primary big" aria-busy=${busy}>${t("children.play")}</button>
    </form>
    <${ForTeachers} />
  <//>`;
}

function Company() {
  const [table, save] = useSaved("sums-table", USUAL_TABLE);
  const [all, { clearTables }] = [useChildren(), useDealing()];
  /** A game that was left would carry on as it was dealt. Its answers are kept. @param {typeof table} table */
  const setTable = (table) => (save(table), all.forEach(clearTables));
  return html`<div>
    <${Switch} label=${t("children.with_grown_up")} note=${t("children.with_note")} on=${table.grownUp}
      onChange=${(/** @type {boolean} */ grownUp) => setTable({ ...table, grownUp })} />
    <${Switch} label=${t("children.open_hands")} note=${t("children.open_note")} on=${table.openHands}
      onChange=${(/** @type {boolean} */ openHands) => setTable({ ...table, openHands })} />
  </div>`;
}

/** @param {{child: Child}} props */
function WayToProgress({ child }) {
  const { value: level } = useLevel(child);
  return html`<a class="button way" href="#sums/${child.id}">
    <${Way} icon="chart" name=${t("children.progress", { name: child.name })} line=${level ? levelName(level) : "…"} end="next" />
  </a>`;
}

/** @param {{all: Child[]}} props */
function Faces({ all }) {
  const { play, busy, error } = useDealing();
  return html`<${Page} title=${t("children.who")}>
    <div class="children on-felt">
      ${all.map(
        (child) => html`<button key=${child.id} aria-busy=${busy} onClick=${() => play(child)}>
          <${Face} of=${child.look} mood="clap" /><bdi translate=${false}>${child.name}</bdi>
        </button>`,
      )}
      ${all.length < MOST_CHILDREN && html`<a href="#sums/new"><span class="face"><${Icon} name="plus" /></span>${t("children.add")}</a>`}
    </div>
    <${Problem} error=${error} />
    <section class="panel">
      <h2>${t("children.grown_ups")}</h2>
      <${Company} />
      ${all.map((child) => html`<${WayToProgress} key=${child.id} child=${child} />`)}
    </section>
    <${ForTeachers} />
  <//>`;
}

/** @param {{detail: string}} props */
export default function Sums({ detail }) {
  const all = useChildren();
  const child = all.find(({ id }) => id === detail);
  if (child) return html`<${Progress} key=${child.id} child=${child} />`;
  const isAdding = !all.length || (detail === "new" && all.length < MOST_CHILDREN);
  return isAdding ? html`<${NewChild} others=${all} />` : html`<${Faces} all=${all} />`;
}
