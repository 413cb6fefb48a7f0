// The homework that has been set: who has done it, and who has not.

import { useState } from "preact/hooks";
import type { HomeworkRow } from "#protocol";
import { ConfirmButton, DialogButton } from "#ui/controls";
import { useAnswer } from "#ui/hooks";
import { list, t } from "#ui/i18n";
import { topicName } from "#ui/words";
import { hostOf } from "#client/host";
import { dayWords } from "#game/sums/charts";
import { Inbox } from "./inbox";
import { HomeworkDialog, taskOf } from "./set-homework";
import type { Classroom, InClassroom } from "./state";

/** Opening the dialog again so soon is a second look, and not a second homework. */
const SAME_SETTING_MS = 10 * 60_000;
const [SHOWN_AT_FIRST, SHOWN_AT_ONCE] = [3, 10];
const A_WEEK = 7 * 24 * 3600;

export function useHomework({ place: { code, token }, news, pupils }: Classroom) {
  const asked = () => hostOf(code).ask("homework", { code, token });
  const { value: rows = [] } = useAnswer(asked, [news, pupils.length]);
  const [latest] = rows;
  const isFresh =
    latest && !latest.results.length && Date.now() - 1000 * latest.homework.at < SAME_SETTING_MS;
  return { rows, unanswered: isFresh ? latest.homework : undefined };
}

function OneHomework({ room, row: { homework, results } }: InClassroom & { row: HomeworkRow }) {
  const [isOpen, setOpen] = useState(false);
  const done = room.pupils.flatMap(({ person, name }) => {
    const own = results.find((each) => each.person === person);
    return own ? t("assigning.score", { name, ...own.count }) : [];
  });
  const late = room.pupils.filter(({ person }) => !results.some((each) => each.person === person));
  const about = {
    when: dayWords(1000 * homework.at),
    count: homework.sums,
    topic: topicName(homework),
  };
  return (
    <div class="one-homework">
      <h3>{t("assigning.about", about)}</h3>
      <p hidden={!room.pupils.length}>
        <b>{t("assigning.done", { done: done.length, all: room.pupils.length })}</b>{" "}
        {late.length > 0 && t("assigning.not_yet", { names: list(late.map(({ name }) => name)) })}
      </p>
      <ul class="slips">
        {done.map((each) => (
          <li>{each}</li>
        ))}
      </ul>
      <div class="row">
        <button class="button small" onClick={() => setOpen(true)}>
          {t("assigning.again")}
        </button>
        <ConfirmButton
          look="small"
          label={t("assigning.withdraw")}
          question={t("assigning.withdraw_sure")}
          onYes={() => room.act({ type: "withdraw_homework", id: homework.id })}
        />
      </div>
      {isOpen && (
        <HomeworkDialog
          room={room}
          opening={taskOf(homework)}
          wasSet
          onClose={() => setOpen(false)}
        />
      )}
    </div>
  );
}

export function HomeworkSet({ room, rows }: InClassroom & { rows: HomeworkRow[] }) {
  const [more, setMore] = useState(0);
  const thisWeeks = rows.filter(({ homework }) => rows[0].homework.at - homework.at < A_WEEK);
  const shown = Math.min(thisWeeks.length, SHOWN_AT_FIRST) + more;
  if (!rows.length) return null;
  return (
    <section class="panel">
      <div class="grid-head">
        <h2>{t("homework.title")}</h2>
        <DialogButton label={t("inbox.take")}>
          <Inbox first={room.place} />
        </DialogButton>
      </div>
      {rows.slice(0, shown).map((row) => (
        <OneHomework key={row.homework.id} room={room} row={row} />
      ))}
      {rows.length > shown && (
        <button class="button small" onClick={() => setMore(more + SHOWN_AT_ONCE)}>
          {t("sittings.earlier")}
        </button>
      )}
    </section>
  );
}
