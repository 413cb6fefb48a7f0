// The teacher's own screen: the code, the lesson's controls, and her pupils.
import { Switch } from "../controls/controls.js";
import { ConfirmButton, DialogButton } from "../controls/dialog.js";
import { Icon } from "../controls/icons.js";
import { Page } from "../controls/page.js";
import { SettingsButton } from "../controls/settings.js";
import { useWakeLock } from "../lib/awake.js";
import { t } from "../lib/i18n.js";
import { go, linkTo } from "../lib/route.js";
import { html } from "../lib/ui.js";
import { Letters, NetworkHelp, toType, useSite } from "../lobby/invite.js";
import { StarCount } from "../sums/stars.js";
import { keepPlace } from "../gathering/line.js";
import { Hidden, isDiscreet } from "./discretion.js";
import { Grid, NeedingHelp } from "./grid.js";
import { DayPassButton, PrivateLink } from "./keys.js";
import {
  EveryonesLevel,
  LessonChoices,
  StartButton,
  StopButtons,
  LessonClock,
  isHere,
  starsOf,
} from "./lesson.js";
import { RosterButton } from "./roster.js";
import { Unclaimed } from "./sittings.js";

/** @typedef {{room: import("./teacher.js").Classroom}} Props */

/** @param {Props & {address: string}} props */
function ClassMenu({ room, address }) {
  const { place, open, act, name, has_key } = room;
  const forget = () => (keepPlace("teaching", place.code, null), go("#class", true));
  return html`<${DialogButton} icon="menu" label=${t("menu.title")}>
    <${Switch} label=${t("desk.open")} note=${t("desk.open_note")} on=${open} onChange=${(/** @type {boolean} */ open) => act({ type: "set_open", open })} />
    <${EveryonesLevel} room=${room} />
    ${has_key && html`<${DayPassButton} room=${room} address=${address} /><${PrivateLink} room=${room} address=${address} />`}
    <${SettingsButton} />
    <${ConfirmButton} label=${t("desk.forget")} question=${t(has_key ? "desk.forget_sure" : "pass.forget_sure")} onYes=${forget} />
    ${
      has_key &&
      html`<${ConfirmButton} label=${t("desk.delete")} question=${t("desk.delete_sure", { name })}
      onYes=${async () => (await act({ type: "delete_class" })) && forget()} />`
    }
  <//>`;
}

/** @param {Props} props */
export function Desk({ room }) {
  const { name, place, open, lesson, lessons, pupils, isRunning, act } = room;
  const site = useSite();
  const address = site.address;
  useWakeLock();
  const isHidden = isDiscreet(room);
  const here = pupils.filter(isHere).length;
  const door = open
    ? html`<div class="way-in"><p class="soft">${t("desk.how", { address: toType(address + place.code) })}</p>
        <${Letters} code=${place.code} /></div>`
    : html`<p class="soft">${t("desk.closed")}</p>
        <button class="button primary big" onClick=${() => act({ type: "set_open", open: true })}>${t("classes.open")}</button>`;
  return html`<${Page} title=${name} back="#class" wide look="roomy" menu=${html`<${ClassMenu} room=${room} address=${address} />`}>
    <div class="desk">
      <section class="panel">
        ${door}
        <div class="row">
          <a class="button" href=${linkTo(`${place.code}#board`)}><${Icon} name="tv" />${t("desk.board")}</a>
          ${(lessons > 0 || lesson) && html`<a class="button" href=${linkTo(`${place.code}#report`)}><${Icon} name="chart" />${t("report.title")}</a>`}
        </div>
      </section>
      <section class="panel">
        ${
          isRunning
            ? html`<div class="so-far"><${LessonClock} room=${room} /><${StarCount} count=${starsOf(pupils)} /></div><${StopButtons} room=${room} />`
            : html`<${LessonChoices} /><${StartButton} room=${room} />`
        }
      </section>
    </div>
    ${!isRunning && open && html`<${NetworkHelp} site=${site} />`}
    ${room.has_key && !place.linkKept && !isRunning && html`<div class="doubt keep-link"><p>${t("desk.keep_link")}</p><${PrivateLink} room=${room} address=${address} /></div>`}
    ${isHidden ? html`<${Hidden} room=${room} />` : html`${!isRunning && html`<${Unclaimed} room=${room} />`}<${NeedingHelp} room=${room} />`}
    ${isRunning && !here && pupils.length > 0 && html`<p class="doubt">${t("desk.asking")}</p>`}
    <div class="grid-head">
      <h2>${lesson?.over && !here ? t("desk.over") : t("desk.here", { here, all: pupils.length })}</h2>
      <${RosterButton} room=${room} />
    </div>
    ${!isHidden && html`<${Grid} room=${room} />`}
  <//>`;
}
