// For the front of the room: the code, the time and everyone's stars together. Nobody is ranked.
import { TopBar, useTitle } from "../controls/page.js";
import { Face } from "../faces/face.js";
import { keepPlace } from "../gathering/line.js";
import { useWakeLock } from "../lib/awake.js";
import { t } from "../lib/i18n.js";
import { html, useLayoutEffect } from "../lib/ui.js";
import { Code, toType, useSite } from "../lobby/invite.js";
import { StarCount } from "../sums/stars.js";
import { StartButton, StopButtons, LessonClock, isHere, starsOf } from "./lesson.js";

/** @param {{room: import("./teacher.js").Classroom}} props */
export function ClassBoard({ room }) {
  const { name, place, lesson, pupils, isRunning, open } = room;
  const site = useSite();
  const here = pupils.filter(isHere);
  useTitle(name);
  useWakeLock();
  useLayoutEffect(() => keepPlace("teaching", place.code, { discreet: true }), []);
  const heading = !lesson
    ? t("whiteboard.here", { count: here.length })
    : t(lesson.paused ? "pupil.paused" : lesson.over ? "whiteboard.done" : "whiteboard.stars");
  return html`<div class="on-felt"><div class="whiteboard">
    <${TopBar} title=${name} back=${`${place.code}#teach`} />
    <main>
      ${open ? html`<${Code} code=${place.code} site=${site} how=${t("whiteboard.how", { address: toType(site.address + place.code) })} />` : html`<p>${t("desk.closed")}</p>`}
      <div class="together">
        ${isRunning && html`<${LessonClock} room=${room} />`}
        <h2>${heading}</h2>
        ${lesson && html`<${StarCount} count=${starsOf(pupils)} />`}
        ${
          !lesson &&
          html`<ul class="arrived">
            ${here.map((each) => html`<li key=${each.person}><${Face} of=${each.look} /><bdi translate=${false}>${each.name}</bdi></li>`)}
          </ul>`
        }
        <${isRunning ? StopButtons : StartButton} room=${room} />
      </div>
    </main>
  </div></div>`;
}
