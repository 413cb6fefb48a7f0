// Starting, timing and stopping a lesson.

import { useState } from "preact/hooks";
import type { PupilRow } from "#protocol";
import { ConfirmButton, Select } from "#ui/controls";
import { t } from "#ui/i18n";
import { levelOptions } from "#ui/words";
import { recall, useSaved } from "#client/storage/saved";
import { TimeLeft, useSecondsTo } from "#game/clock";
import { AimSelect } from "#game/sums/topic-select";
import type { InClassroom } from "./state";

const MINUTES = [5, 10, 15, 20, 25, 30, 45, 60];

export function LessonClock({ room: { lesson, endsAt } }: InClassroom) {
  const seconds = useSecondsTo(endsAt, lesson?.paused && lesson.seconds_left);
  return <TimeLeft seconds={seconds} />;
}

export const StartButton = ({ room }: InClassroom) => (
  <button
    class="button primary big"
    onClick={() => room.act({ type: "start", ...recall("lesson") })}
  >
    {t("lesson.start")}
  </button>
);

export function LessonChoices({ room: { aim, act } }: InClassroom) {
  const [chosen, choose] = useSaved("lesson");
  return (
    <div class="lesson-choices">
      <Select
        label={t("lesson.length")}
        value={chosen.minutes}
        options={MINUTES.map((count) => [count, t("lesson.minutes", { count })])}
        onChange={(minutes) => choose({ ...chosen, minutes })}
      />
      <Select
        label={t("lesson.tables")}
        value={chosen.table_size}
        options={[2, 3, 4].map((size) => [size, t(`lesson.size.${size}`)])}
        onChange={(size) => choose({ ...chosen, table_size: size })}
      />
      <AimSelect
        none={t("lesson.own_level")}
        aim={aim}
        onChange={(aim) => act({ type: "set_aim", aim })}
      />
    </div>
  );
}

export function EveryonesLevel({ room: { act, level } }: InClassroom) {
  const [chosen, choose] = useState(level);
  return (
    <div class="with-button">
      <Select label={t("lesson.level")} value={chosen} options={levelOptions()} onChange={choose} />
      <ConfirmButton
        label={t("lesson.set_level")}
        question={t("lesson.set_level_sure")}
        onYes={() => act({ type: "set_level", person: null, level: chosen })}
      />
    </div>
  );
}

export const StopButtons = ({ room: { act, lesson } }: InClassroom) => (
  <div class="row">
    <button
      class={lesson?.paused ? "button primary" : "button"}
      onClick={() => act({ type: "pause", paused: !lesson?.paused })}
    >
      {t(lesson?.paused ? "lesson.resume" : "lesson.pause")}
    </button>
    <ConfirmButton
      label={t("lesson.stop")}
      question={t("lesson.stop_sure")}
      onYes={() => act({ type: "stop" })}
    />
  </div>
);

export const starsOf = (pupils: PupilRow[]) =>
  pupils.reduce((stars, { count }) => stars + count.right, 0);

export const isHere = ({ state }: PupilRow) => !["absent", "away", "sent_out"].includes(state);
