// Once a class has been on the board, this browser shows nobody's results until the teacher says so.
import { keepPlace } from "../gathering/line.js";
import { t } from "../lib/i18n.js";
import { html } from "../lib/ui.js";

/** @typedef {import("./teacher.js").Classroom} Classroom */

/** @param {Classroom} room */
export const isDiscreet = ({ place, lesson, lessons }) =>
  Boolean(place.discreet && (lesson || lessons));

/** @param {{room: Classroom}} props */
export const Hidden = ({ room }) =>
  html`<div class="doubt keep-link">
    <p>${t("desk.discreet")}</p>
    <button class="button primary" onClick=${() => keepPlace("teaching", room.place.code, { discreet: false })}>${t("desk.reveal")}</button>
  </div>`;
