// For a parent: one child's level, their skills week by week, and the sums that go wrong most.

import type { Aim } from "#protocol";
import { go } from "#ui/browser/route";
import { ConfirmButton, Page, Panel, Problem, Select, Switch } from "#ui/controls";
import { LookButton } from "#ui/faces";
import { useAnswer } from "#ui/hooks";
import { t } from "#ui/i18n";
import { addedUp, levelOptions, overall, SKILLS } from "#ui/words";
import { changeChild, removeChild } from "#client/children";
import type { Child } from "#client/storage/types";
import { dayWords, HeatMap, TrickySums, WeakSkills } from "#game/sums/charts";
import { StarCount } from "#game/sums/stars";
import { AimSelect } from "#game/sums/topic-select";
import { assess, levelFor, useDeal } from "./deal";

const WEEKS_SHOWN = 12;

function mondayOf(time: number) {
  const day = new Date(time);
  return new Date(
    day.getFullYear(),
    day.getMonth(),
    day.getDate() - ((day.getDay() + 6) % 7),
  ).getTime();
}

/** Latest first. */
function weeksOf({ games }: Child) {
  const mondays = [...new Set(games.map(({ at }) => mondayOf(at)))].sort((a, b) => b - a);
  return mondays.slice(0, WEEKS_SHOWN).map((monday) => {
    const played = games.filter(({ at }) => mondayOf(at) === monday);
    const counts = SKILLS.map((skill) => ({
      skill,
      count: addedUp(played.flatMap(({ marking }) => marking.skills[skill] ?? [])),
    })).filter(({ count }) => count.asked);
    return {
      head: dayWords(monday),
      skills: Object.fromEntries(counts.map(({ skill, count }) => [skill, count])),
    };
  });
}

export function Progress({ child }: { child: Child }) {
  const { id, name, games, pinned } = child;
  const { clearTables, playAfresh, error: dealing } = useDeal();
  const { value, error, retry } = useAnswer(
    () => Promise.all([levelFor(child), games.length ? assess(child) : null]),
    child,
  );
  const [level = child.level, assessed] = value ?? [];
  function setLevel(changes: Partial<Child>) {
    if (changes.level !== level) clearTables(child);
    changeChild(id, { ...changes, since: Date.now() });
  }
  function setAim(aim: Aim | null) {
    const changes = { aim: aim ?? undefined, level, since: Date.now() };
    clearTables(child);
    changeChild(id, changes);
    return { ...child, ...changes };
  }
  const remove = () => {
    clearTables(child);
    removeChild(id);
    go("#sums", true);
  };
  return (
    <Page title={name} back="#sums">
      <section class="panel">
        <div class="who">
          <LookButton
            look={child.look}
            onChoose={(look) => changeChild(id, { look, dressed: Date.now() })}
          />
          <StarCount count={addedUp(games.map(({ marking }) => overall(marking))).right} />
        </div>
        <Select
          label={t("levels.title")}
          value={level}
          options={levelOptions()}
          onChange={(level) => setLevel({ level })}
        />
        <p class="soft">{t(`levels.about.${level}`)}</p>
        <Switch
          label={t("levels.pin")}
          note={t("levels.pin_note")}
          on={pinned}
          onChange={(pinned) => setLevel({ level, pinned })}
        />
        <AimSelect none={t("practice.by_level")} aim={child.aim} onChange={setAim} />
      </section>
      <Problem error={error ?? dealing} onRetry={retry} />
      {assessed && assessed.weak.length > 0 && (
        <Panel title={t("practice.weak")}>
          <WeakSkills weak={assessed.weak} onPractise={(aim) => playAfresh(setAim(aim), false)} />
        </Panel>
      )}
      <Panel title={t("progress.weeks")}>
        {games.length ? (
          <HeatMap caption={t("progress.weeks")} side={t("progress.week")} rows={weeksOf(child)} />
        ) : (
          <p class="soft">{t("progress.none")}</p>
        )}
      </Panel>
      {assessed && assessed.tricky.length > 0 && (
        <Panel title={t("charts.tricky")}>
          <TrickySums tricky={assessed.tricky} />
        </Panel>
      )}
      <p class="soft">{t("progress.kept")}</p>
      <ConfirmButton
        label={t("progress.delete", { name })}
        question={t("progress.delete_sure", { name })}
        onYes={remove}
      />
    </Page>
  );
}
