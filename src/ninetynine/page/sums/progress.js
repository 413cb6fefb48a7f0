// For a parent: one child's level, their skills week by week, and the sums that go wrong most.
import { Panel, Problem, Select, Switch } from "../controls/controls.js";
import { ConfirmButton } from "../controls/dialog.js";
import { Page } from "../controls/page.js";
import { LookButton } from "../faces/picker.js";
import { t } from "../lib/i18n.js";
import { go } from "../lib/route.js";
import { useAnswer } from "../lib/store.js";
import { html } from "../lib/ui.js";
import { HeatMap, TrickySums, dayWords } from "./charts.js";
import { changeChild, removeChild } from "./children.js";
import { assess, levelFor, useDealing } from "./dealing.js";
import { StarCount } from "./stars.js";
import { SKILLS, addedUp, levelOptions, overall } from "./words.js";

/** @typedef {import("./children.js").Child} Child */

const WEEKS_SHOWN = 12;

/** @param {number} time */
function mondayOf(time) {
  const day = new Date(time);
  return new Date(
    day.getFullYear(),
    day.getMonth(),
    day.getDate() - ((day.getDay() + 6) % 7),
  ).getTime();
}

/** Latest first. @param {Child} child */
function weeksOf({ games }) {
  const mondays = [...new Set(games.map(({ at }) => mondayOf(at)))].sort((a, b) => b - a);
  return mondays.slice(0, WEEKS_SHOWN).map((monday) => {
    const played = games.filter(({ at }) => mondayOf(at) === monday);
    const counts = SKILLS.map((skill) => ({
      skill,
      count: addedUp(played.flatMap(({ marking }) => marking.skills[skill] ?? [])),
    })).filter(({ count }) => count.asked);
    return {
      head: dayWords(monday),
      skills: Object.fromEntries(counts.map(({ skill, count }) => [skill, count])),
    };
  });
}

/** @param {{child: Child}} props */
export function Progress({ child }) {
  const { id, name, games, pinned } = child;
  const { clearTables } = useDealing();
  const { value, error, retry } = useAnswer(
    () => Promise.all([levelFor(child), games.length ? assess(child) : null]),
    child,
  );
  const [level = child.level, assessed] = value ?? [];
  /** @param {Partial<Child>} changes */
  function setLevel(changes) {
    if (changes.level !== level) clearTables(child);
    changeChild(id, { ...changes, since: Date.now() });
  }
  const remove = () => (clearTables(child), removeChild(id), go("#sums", true));
  return html`<${Page} title=${name} back="#sums">
    <section class="panel">
      <div class="who">
        <${LookButton} look=${child.look} onChoose=${(/** @type {Look} */ look) => changeChild(id, { look, dressed: Date.now() })} />
        <${StarCount} count=${addedUp(games.map(({ marking }) => overall(marking))).right} />
      </div>
      <${Select} label=${t("levels.title")} value=${level} options=${levelOptions()}
        onChange=${(/** @type {string} */ chosen) => setLevel({ level: Number(chosen) })} />
      <p class="soft">${t(`levels.about.${level}`)}</p>
      <${Switch} label=${t("levels.pin")} note=${t("levels.pin_note")} on=${pinned}
        onChange=${(/** @type {boolean} */ pinned) => setLevel({ level, pinned })} />
    </section>
    <${Problem} error=${error} onRetry=${retry} />
    <${Panel} title=${t("progress.weeks")}>
      ${games.length ? html`<${HeatMap} caption=${t("progress.weeks")} side=${t("progress.week")} rows=${weeksOf(child)} />` : html`<p class="soft">${t("progress.none")}</p>`}
    <//>
    ${assessed && assessed.tricky.length > 0 && html`<${Panel} title=${t("charts.tricky")}><${TrickySums} tricky=${assessed.tricky} /><//>`}
    <p class="soft">${t("progress.kept")}</p>
    <${ConfirmButton} label=${t("progress.delete", { name })} question=${t("progress.delete_sure", { name })} onYes=${remove} />
  <//>`;
}
