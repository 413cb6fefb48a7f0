// Setting homework: a link at once, which follows any change to the skill or the number.

import { useState } from "preact/hooks";
import type { Homework, Topic } from "#protocol";
import { linkTo } from "#ui/browser/route";
import { Dialog, Icon, Problem, QrCode, Select, SharedLink } from "#ui/controls";
import { useAnswer } from "#ui/hooks";
import { t } from "#ui/i18n";
import { newId } from "#client/homework";
import { hostOf, sharesByRelay } from "#client/host";
import { inLink, type Task } from "#client/topics";
import { isOnlyHere, useSite } from "#game/lobby/invite";
import { TopicSelect } from "#game/sums/topic-select";
import { topicOf, type InClassroom } from "./state";

const [USUAL_SUMS, SUMS] = [20, [5, 10, 15, 20, 25, 30, 40, 50, 75, 100]];

export const taskOf = ({ id, level, sums, aim }: Homework): Task => ({
  format: 1,
  id,
  level,
  sums,
  aim: aim ?? undefined,
});

export const newTask = ({ level = 1, aim }: Topic): Task => ({
  format: 1,
  id: newId(),
  level,
  sums: USUAL_SUMS,
  aim: aim ?? undefined,
});

interface Props extends InClassroom {
  opening: Task;
  wasSet?: boolean;
  onClose: () => void;
}

export function HomeworkDialog({ room: { place, act }, opening, wasSet, onClose }: Props) {
  const [task, setTask] = useState(opening);
  /** Pupils may have its link, so any change makes another homework. */
  const [isSent, setSent] = useState(Boolean(wasSet));
  function change(changes: Partial<Task>) {
    setTask({ ...task, ...changes, ...(isSent && { id: newId() }) });
    setSent(false);
  }
  const [{ code, token }, { id, level, sums, aim }] = [place, task];
  const command = { type: "set_homework", id, level, sums, aim } as const;
  const saving = useAnswer(() => hostOf(code).ask("teach", { code, token, command }), task);
  const { address, known } = useSite();
  const link = linkTo(`#homework/${inLink(task)}`, address);
  const isAtHomeOnly = isOnlyHere(address) || address.startsWith("http:");
  return (
    <Dialog title={t("assigning.set")} onClose={onClose}>
      <Problem error={saving.error} onRetry={saving.retry} />
      {/* Until the class has it, no result could be counted. */}
      {saving.value && known && (
        <>
          <SharedLink label={t("assigning.link")} link={link} onTaken={() => setSent(true)} />
          <div class="large-qr homework-qr">
            <QrCode text={link} label={t("assigning.qr")} />
          </div>
        </>
      )}
      <TopicSelect topic={task} onChange={(topic) => change({ aim: undefined, ...topic })} />
      <Select
        label={t("assigning.how_many")}
        value={sums}
        options={SUMS.map((count) => [count, String(count)])}
        onChange={(sums) => change({ sums })}
      />
      <p class="soft">{t(sharesByRelay() ? "assigning.by_link" : "assigning.by_itself")}</p>
      {known && isAtHomeOnly && <p class="doubt">{t("assigning.not_from_home")}</p>}
      {saving.current && !isSent && (
        <button
          class="button small"
          onClick={() => act({ type: "withdraw_homework", id }).then(onClose)}
        >
          {t("assigning.not_after_all")}
        </button>
      )}
    </Dialog>
  );
}

/** `unanswered` has only just been set. If it is what she would set now, this is a second look. */
export function SetHomeworkButton({ room, unanswered }: InClassroom & { unanswered?: Homework }) {
  const [task, setTask] = useState<Task | null>(null);
  const [openedAs, setOpenedAs] = useState<string>();
  function open() {
    setOpenedAs(unanswered?.id);
    const fresh = newTask(topicOf(room));
    const last = unanswered && taskOf(unanswered);
    setTask(last && inLink({ ...last, id: fresh.id } as Task) === inLink(fresh) ? last : fresh);
  }
  return (
    <>
      <button class="button" onClick={open}>
        <Icon name="edit" />
        {t("assigning.set")}
      </button>
      {task && (
        <HomeworkDialog
          room={room}
          opening={task}
          wasSet={task.id === openedAs}
          onClose={() => setTask(null)}
        />
      )}
    </>
  );
}
