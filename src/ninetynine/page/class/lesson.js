// Starting, timing and stopping a lesson.
import { Select } from "../controls/controls.js";
import { ConfirmButton } from "../controls/dialog.js";
import { TimeLeft, useSecondsTo } from "../gathering/clock.js";
import { t } from "../lib/i18n.js";
import { recall, useSaved } from "../lib/saved.js";
import { html, useState } from "../lib/ui.js";
import { levelOptions } from "../sums/words.js";

/** @typedef {{room: import("./teacher.js").Classroom}} Props */

const MINUTES = [5, 10, 15, 20, 25, 30, 45, 60];
const USUAL = { minutes: 15, table_size: 3 };

/** @param {Props} props */
export function LessonClock({ room: { lesson, endsAt } }) {
  const seconds = useSecondsTo(endsAt, lesson?.paused && lesson.seconds_left);
  return html`<${TimeLeft} seconds=${seconds} />`;
}

/** @param {Props} props */
export const StartButton = ({ room }) =>
  html`<button class="button primary big" onClick=${() => room.act({ type: "start", ...recall("lesson", USUAL) })}>${t("lesson.start")}</button>`;

export function LessonChoices() {
  const [chosen, choose] = useSaved("lesson", USUAL);
  return html`<div class="row">
      <${Select} label=${t("lesson.length")} value=${chosen.minutes} options=${MINUTES.map((count) => [count, t("lesson.minutes", { count })])}
        onChange=${(/** @type {string} */ minutes) => choose({ ...chosen, minutes: Number(minutes) })} />
      <${Select} label=${t("lesson.tables")} value=${chosen.table_size} options=${[2, 3, 4].map((size) => [size, t(`lesson.size.${size}`)])}
        onChange=${(/** @type {string} */ size) => choose({ ...chosen, table_size: Number(size) })} />
    </div>`;
}

/** @param {Props} props */
export function EveryonesLevel({ room: { act, level } }) {
  const [chosen, choose] = useState(level);
  return html`<div class="with-button">
      <${Select} label=${t("lesson.level")} value=${chosen} options=${levelOptions()} onChange=${(/** @type {string} */ level) => choose(Number(level))} />
      <${ConfirmButton} label=${t("lesson.set_level")} question=${t("lesson.set_level_sure")}
        onYes=${() => act({ type: "set_level", person: null, level: chosen })} />
    </div>`;
}

/** @param {Props} props */
export const StopButtons = ({ room: { act, lesson } }) =>
  html`<div class="row">
    <button class=${lesson?.paused ? "button primary" : "button"} onClick=${() => act({ type: "pause", paused: !lesson?.paused })}>
      ${t(lesson?.paused ? "lesson.resume" : "lesson.pause")}
    </button>
    <${ConfirmButton} label=${t("lesson.stop")} question=${t("lesson.stop_sure")} onYes=${() => act({ type: "stop" })} />
  </div>`;

/** @param {Pupil[]} pupils */
export const starsOf = (pupils) => pupils.reduce((stars, { count }) => stars + count.right, 0);

/** @param {Pupil} pupil */
export const isHere = ({ state }) => !["absent", "away", "sent_out"].includes(state);
