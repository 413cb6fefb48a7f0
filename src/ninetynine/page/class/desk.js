// The teacher's own screen: the code, the lesson's controls, and her pupils.
import { Switch } from "../controls/controls.js";
import { ConfirmButton, DialogButton } from "../controls/dialog.js";
import { Icon } from "../controls/icons.js";
import { SharedLink } from "../controls/link.js";
import { Page } from "../controls/page.js";
import { SettingsButton } from "../controls/settings.js";
import { useWakeLock } from "../lib/awake.js";
import { t } from "../lib/i18n.js";
import { go, linkTo } from "../lib/route.js";
import { useStore } from "../lib/store.js";
import { html } from "../lib/ui.js";
import { Letters, NetworkHelp, toType, useSite } from "../lobby/invite.js";
import { StarCount } from "../sums/stars.js";
import { keepPlace } from "../gathering/line.js";
import { discretion } from "./discretion.js";
import { Grid, NeedingHelp } from "./grid.js";
import {
  EveryonesLevel,
  LessonChoices,
  StartButton,
  StopButtons,
  LessonClock,
  starsOf,
} from "./lesson.js";
import { RosterButton } from "./roster.js";

/** @typedef {{room: import("./teacher.js").Classroom}} Props */

/** It is shown only when asked for, since her screen may be on the board. @param {Props & {address: string}} props */
function PrivateLink({ room: { place }, address }) {
  const { code, token } = place;
  /** @param {() => void} close */
  const contents = (close) => html`<p>${t("desk.link_help")}</p>
    <${SharedLink} label=${t("desk.link")} link=${`${address}${code}#teach/${token}`} />
    <button class="button primary" onClick=${() => (close(), keepPlace("teaching", code, { linkKept: true }))}>${t("desk.link_kept")}</button>`;
  return html`<${DialogButton} label=${t("desk.link")} says=${html`<${Icon} name="key" />${t("desk.link")}`}>${contents}<//>`;
}

/** @param {Props & {address: string}} props */
function ClassMenu({ room, address }) {
  const { place, open, act, name } = room;
  const forget = () => (keepPlace("teaching", place.code, null), go("#class", true));
  return html`<${DialogButton} icon="menu" label=${t("menu.title")}>
    <${Switch} label=${t("desk.open")} note=${t("desk.open_note")} on=${open} onChange=${(/** @type {boolean} */ open) => act({ type: "set_open", open })} />
    <${EveryonesLevel} room=${room} />
    <${PrivateLink} room=${room} address=${address} />
    <${SettingsButton} />
    <${ConfirmButton} label=${t("desk.forget")} question=${t("desk.forget_sure")} onYes=${forget} />
    <${ConfirmButton} label=${t("desk.delete")} question=${t("desk.delete_sure", { name })}
      onYes=${async () => (await act({ type: "delete_class" })) && forget()} />
  <//>`;
}

/** @param {Props} props */
export function Desk({ room }) {
  const { name, place, open, lesson, lessons, pupils, isRunning, act } = room;
  const site = useSite();
  const address = site.address;
  useWakeLock();
  const isDiscreet = useStore(discretion).isOn && Boolean(lesson);
  const here = pupils.filter(({ state }) => !["absent", "sent_out"].includes(state)).length;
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
    ${!place.linkKept && !isRunning && html`<div class="doubt keep-link"><p>${t("desk.keep_link")}</p><${PrivateLink} room=${room} address=${address} /></div>`}
    ${
      isDiscreet
        ? html`<div class="doubt keep-link">
            <p>${t("desk.discreet")}</p>
            <button class="button primary" onClick=${() => discretion.set({ isOn: false })}>${t("desk.reveal")}</button>
          </div>`
        : html`<${NeedingHelp} room=${room} />`
    }
    <div class="grid-head">
      <h2>${lesson?.over ? t("desk.over") : t("desk.here", { here, all: pupils.length })}</h2>
      <${RosterButton} room=${room} />
    </div>
    ${!isDiscreet && html`<${Grid} room=${room} />`}
  <//>`;
}
