// For the front of the room: the code, the time, and what everyone's stars build. Nobody is ranked.

import { useLayoutEffect } from "preact/hooks";
import { linkTo } from "#ui/browser/route";
import { useWakeLock } from "#ui/browser/wake-lock";
import { TopBar, useTitle } from "#ui/controls";
import { classes } from "#ui/dom";
import { Face } from "#ui/faces";
import { t } from "#ui/i18n";
import { keepPlace } from "#client/storage/places";
import { Code, toType, useSite } from "#game/lobby/invite";
import { isHere, LessonClock, starsOf, StartButton, StopButtons } from "./lesson";
import type { InClassroom } from "./state";
import { Tower } from "./tower";

/** Until anyone has come in. */
const SMALLEST_GOAL = 10;

export function ClassBoard({ room }: InClassroom) {
  const { name, place, lesson, pupils, isRunning, open } = room;
  const site = useSite();
  const here = pupils.filter(isHere);
  useTitle(name);
  useWakeLock();
  useLayoutEffect(() => keepPlace("teaching", place.code, { discreet: true }), []);
  const heading = !lesson
    ? t("whiteboard.here", { count: here.length })
    : t(lesson.paused ? "pupil.paused" : lesson.over ? "whiteboard.done" : "whiteboard.stars");
  return (
    <div class="on-felt">
      <div class={classes("whiteboard", lesson && "in-lesson")}>
        <TopBar title={name} back={`${place.code}#teach`} />
        <main>
          {open ? (
            <Code
              code={place.code}
              site={site}
              how={t("whiteboard.how", { address: toType(linkTo(place.code, site.address)) })}
            />
          ) : (
            <p>{t("teacher.closed")}</p>
          )}
          {lesson && (
            <Tower
              stars={starsOf(pupils)}
              goal={lesson.goal || SMALLEST_GOAL}
              isOver={lesson.over}
            />
          )}
          <div class="together">
            {isRunning && <LessonClock room={room} />}
            <h2>{heading}</h2>
            {!lesson && (
              <ul class="arrived">
                {here.map((each) => (
                  <li key={each.person}>
                    <Face of={each.look} />
                    <bdi translate={false}>{each.name}</bdi>
                  </li>
                ))}
              </ul>
            )}
            {isRunning ? <StopButtons room={room} /> : <StartButton room={room} />}
          </div>
        </main>
      </div>
    </div>
  );
}
