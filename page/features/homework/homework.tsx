// Homework, from its link: a first name, and then games until enough sums have been done.

import { useState } from "preact/hooks";
import { go, linkTo } from "#ui/browser/route";
import { Page, Problem, TextField, Way } from "#ui/controls";
import { onSubmit } from "#ui/dom";
import { useAction } from "#ui/hooks";
import { t } from "#ui/i18n";
import { topicName } from "#ui/words";
import { addressOf, doneIn, isFinished, newId, useAttempts } from "#client/homework";
import { canPersist } from "#client/storage/saved";
import type { Attempt } from "#client/storage/types";
import { taskIn, type Task } from "#client/topics";
import { FriendlyFaces } from "#game/friendly-faces";
import { Finished } from "./finished";
import { play } from "./task";

const isCalled = (name: string) => (attempt: Attempt) =>
  attempt.name.localeCompare(name, undefined, { sensitivity: "accent" }) === 0;

function Start({ task, link }: { task: Task; link: string }) {
  const begun = useAttempts().filter(({ homework }) => homework === task.id);
  const [typed, setTyped] = useState("");
  const [id] = useState(newId);
  const { run: open, error } = useAction(async (attempt: Attempt) =>
    isFinished(attempt) ? go(addressOf(attempt)) : play(attempt),
  );
  function begin() {
    const name = typed.trim();
    const fresh = { id, homework: task.id, link, name, at: Date.now(), sums: task.sums, games: {} };
    return open(begun.find(isCalled(name)) ?? fresh);
  }
  return (
    <Page title={t("homework.title")}>
      <FriendlyFaces />
      <h2>{t("homework.task", { count: task.sums, topic: topicName(task) })}</h2>
      {begun.map((each) => (
        <button key={each.id} class="button way" onClick={() => open(each)}>
          <Way
            icon={isFinished(each) ? "tick" : "play"}
            name={t(isFinished(each) ? "homework.done_by" : "homework.carry_on_as", {
              name: each.name,
            })}
            line={t("practice.homework", { done: doneIn(each), sums: each.sums })}
            end="next"
          />
        </button>
      ))}
      <form class="panel" onSubmit={onSubmit(begin)}>
        <p>{t(begun.length ? "homework.someone_else" : "homework.how")}</p>
        <TextField label={t("children.name")} value={typed} onInput={setTyped} enterkeyhint="go" />
        <p class="soft">{t("homework.namesakes")}</p>
        <Problem error={error} />
        <button class="button primary big">{t("children.play")}</button>
        {!canPersist() && <p class="doubt">{t("homework.forgetful")}</p>}
      </form>
    </Page>
  );
}

/** `detail` is the task, and after a dot perhaps whose go at it to show. */
export function Homework({ detail }: { detail: string }) {
  const [link, whose] = detail.split(".");
  const [task, attempt] = [taskIn(link), useAttempts().find(({ id }) => id === whose)];
  if (!task)
    return (
      <Page title={t("homework.title")}>
        <p class="problem">{t("homework.bad_link")}</p>
      </Page>
    );
  if (attempt && isFinished(attempt)) return <Finished attempt={attempt} level={task.level} />;
  return <Start task={task} link={link} />;
}

/** After a game that has not finished it. */
export function CarryOn({ attempt }: { attempt: Attempt }) {
  const { run, error } = useAction(() => play(attempt, true));
  const left = attempt.sums - doneIn(attempt);
  return (
    left > 0 && (
      <>
        <Problem error={error} />
        <button class="button primary big" onClick={run}>
          {t("homework.carry_on", { count: left })}
        </button>
        <a class="button" href={linkTo(`#homework/${attempt.link}`)}>
          {t("homework.later")}
        </a>
      </>
    )
  );
}
