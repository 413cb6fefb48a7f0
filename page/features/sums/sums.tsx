// Sums, from Home: a child taps their own face, and is in a game.

import { useState } from "preact/hooks";
import { Icon, Page, Problem, Radios, Switch, TextField, Way } from "#ui/controls";
import { onSubmit } from "#ui/dom";
import { Face, LookButton, ownLook, takenBy } from "#ui/faces";
import { t } from "#ui/i18n";
import { levelName, skillName } from "#ui/words";
import { MOST_CHILDREN, newChild, useChildren } from "#client/children";
import { addressOf, doneIn, isFinished, useAttempts } from "#client/homework";
import type { Saved } from "#client/storage/registry";
import { useSaved } from "#client/storage/saved";
import type { Child } from "#client/storage/types";
import { useDeal, useLevel } from "./deal";
import { Progress } from "./progress";

const LEVEL_BY_AGE = { 5: 1, 6: 2, 7: 3, 8: 4, 9: 5, "10+": 6 };

const ForTeachers = () => (
  <a class="button way" href="#class">
    <Way icon="learn" name={t("children.teachers")} line={t("children.teachers_line")} end="next" />
  </a>
);

/** What has been begun here, and the latest that has been finished. */
const HomeworkToDo = () =>
  useAttempts()
    .filter((each, place) => !place || !isFinished(each))
    .slice(0, MOST_CHILDREN)
    .map((each) => (
      <a key={each.id} class="button way" href={addressOf(each)}>
        <Way
          icon="edit"
          name={t("practice.homework_of", { name: each.name })}
          line={t("practice.homework", { done: doneIn(each), sums: each.sums })}
          end="next"
        />
      </a>
    ));

function NewChild({ others }: { others: Child[] }) {
  const taken = takenBy(others.map(({ look }) => look));
  const [look, setLook] = useState(ownLook(taken, 1));
  const [name, setName] = useState("");
  const [age, setAge] = useState("6");
  const { play, busy, error } = useDeal();
  const level = LEVEL_BY_AGE[age as keyof typeof LEVEL_BY_AGE];
  return (
    <Page title={t("home.sums")} back={others.length ? "#sums" : ""}>
      <form
        class="panel"
        onSubmit={onSubmit(() =>
          play(newChild(name.trim() || t("home.default_name"), look, level), others.length > 0),
        )}
      >
        <p>{t("children.intro")}</p>
        <div class="name-and-face">
          <LookButton look={look} taken={taken} onChoose={setLook} />
          <TextField label={t("children.name")} value={name} onInput={setName} enterkeyhint="go" />
        </div>
        <div class="ages">
          <Radios
            label={t("children.age")}
            value={age}
            options={Object.keys(LEVEL_BY_AGE).map((each) => [each, each])}
            onChange={setAge}
          />
        </div>
        <p class="soft">{t("children.starts", { name: levelName(level) })}</p>
        <Company />
        <Problem error={error} />
        <button class="button primary big" aria-busy={busy}>
          {t("children.play")}
        </button>
      </form>
      <HomeworkToDo />
      <ForTeachers />
    </Page>
  );
}

function Company() {
  const [table, save] = useSaved("sums-table");
  const [all, { clearTables }] = [useChildren(), useDeal()];
  /** A game that was left would carry on as it was dealt. Its answers are kept. */
  const setTable = (table: Saved["sums-table"]) => {
    save(table);
    all.forEach(clearTables);
  };
  return (
    <div>
      <Switch
        label={t("children.with_grown_up")}
        note={t("children.with_note")}
        on={table.grownUp}
        onChange={(grownUp) => setTable({ ...table, grownUp })}
      />
      <Switch
        label={t("children.open_hands")}
        note={t("children.open_note")}
        on={table.openHands}
        onChange={(openHands) => setTable({ ...table, openHands })}
      />
    </div>
  );
}

function WayToProgress({ child }: { child: Child }) {
  const { value: level } = useLevel(child);
  return (
    <a class="button way" href={`#sums/${child.id}`}>
      <Way
        icon="chart"
        name={t("children.progress", { name: child.name })}
        line={child.aim ? skillName(child.aim.skill) : level ? levelName(level) : "…"}
        end="next"
      />
    </a>
  );
}

function Faces({ all }: { all: Child[] }) {
  const { play, busy, error } = useDeal();
  return (
    <Page title={t("children.who")}>
      <div class="children on-felt">
        {all.map((child) => (
          <button key={child.id} aria-busy={busy} onClick={() => play(child)}>
            <Face of={child.look} mood="clap" />
            <bdi translate={false}>{child.name}</bdi>
          </button>
        ))}
        {all.length < MOST_CHILDREN && (
          <a href="#sums/new">
            <span class="face">
              <Icon name="plus" />
            </span>
            {t("children.add")}
          </a>
        )}
      </div>
      <Problem error={error} />
      <section class="panel">
        <h2>{t("children.grown_ups")}</h2>
        <Company />
        {all.map((child) => (
          <WayToProgress key={child.id} child={child} />
        ))}
      </section>
      <HomeworkToDo />
      <ForTeachers />
    </Page>
  );
}

export function Sums({ detail }: { detail: string }) {
  const all = useChildren();
  const child = all.find(({ id }) => id === detail);
  if (child) return <Progress key={child.id} child={child} />;
  const isAdding = !all.length || (detail === "new" && all.length < MOST_CHILDREN);
  return isAdding ? <NewChild others={all} /> : <Faces all={all} />;
}
