// From a weak skill in the report to practising it: in a lesson, at home, on the board or on paper.

import { useState } from "preact/hooks";
import type { Aim, Standing, Weakness } from "#protocol";
import { linkTo } from "#ui/browser/route";
import { Dialog, notify, Way } from "#ui/controls";
import { list, t } from "#ui/i18n";
import { skillName } from "#ui/words";
import { inLink, type Task } from "#client/topics";
import { WeakSkills } from "#game/sums/charts";
import { HomeworkDialog, newTask } from "./set-homework";
import type { InClassroom } from "./state";

const MOST_LEANINGS = 4;

interface Shared extends Weakness {
  pupils: { person: number; name: string; aim: Aim }[];
}

/** Each skill once, with everyone who is weak at it. Those that trouble most pupils come first. */
function weaknessesOf(people: Standing[]) {
  const bySkill: Map<string, Shared> = new Map();
  for (const { person, name, weak } of people)
    for (const each of weak) {
      const shared = bySkill.get(each.aim.skill) ?? { ...each, pupils: [] };
      shared.pupils.push({ person, name, aim: each.aim });
      bySkill.set(each.aim.skill, shared);
    }
  return [...bySkill.values()].sort((a, b) => b.pupils.length - a.pupils.length);
}

/** It leans on the steps that most of them got wrong. */
function sharedAim({ aim, pupils }: Shared): Aim {
  const steps = pupils.flatMap((each) => each.aim.leaning ?? []);
  const often = (step: string) => steps.filter((each) => each === step).length;
  const leaning = [...new Set(steps)].sort((a, b) => often(b) - often(a));
  return { skill: aim.skill, leaning: leaning.slice(0, MOST_LEANINGS) };
}

const namesIn = ({ pupils }: Shared) => list(pupils.map(({ name }) => name));

function Ways({
  room,
  weakness,
  onClose,
}: InClassroom & { weakness: Shared; onClose: () => void }) {
  const [task, setTask] = useState<Task | null>(null);
  const [topic, names] = [{ level: room.level, aim: sharedAim(weakness) }, namesIn(weakness)];
  const skill = skillName(topic.aim.skill);
  async function inLessons() {
    for (const { person, aim } of weakness.pupils)
      if (!(await room.act({ type: "set_aim", aim, people: [person] }))) return;
    onClose();
    notify(t("practise.set", { skill }));
  }
  if (task) return <HomeworkDialog room={room} opening={task} onClose={onClose} />;
  return (
    <Dialog title={skill} onClose={onClose}>
      <button class="button way" onClick={inLessons}>
        <Way
          icon="learn"
          name={t("practise.in_lessons")}
          line={t("practise.in_lessons_line", { names })}
        />
      </button>
      <button class="button way" onClick={() => setTask(newTask(topic))}>
        <Way icon="edit" name={t("assigning.set")} />
      </button>
      <a class="button way" href={linkTo(`${room.place.code}#play/${inLink(topic)}`)}>
        <Way icon="tv" name={t("teacher.play")} />
      </a>
      <a class="button way" href={linkTo(`${room.place.code}#print/${inLink(topic)}`)}>
        <Way icon="print" name={t("teacher.print")} />
      </a>
    </Dialog>
  );
}

export function ToPractise({ room, people }: InClassroom & { people: Standing[] }) {
  const [chosen, choose] = useState<Shared | null>(null);
  const weak = weaknessesOf(people);
  if (!weak.length) return null;
  return (
    <section class="panel">
      <h2>{t("practice.weak")}</h2>
      <WeakSkills
        weak={weak}
        who={people.length > 1 ? namesIn : undefined}
        onPractise={(_, each) => choose(each)}
      />
      {chosen && <Ways room={room} weakness={chosen} onClose={() => choose(null)} />}
    </section>
  );
}
