// Our scores: who has won what, in a group or among everyone, and the way back to each table.

import { useState } from "preact/hooks";
import { go } from "#ui/browser/route";
import { DialogButton, Page, Problem, Radios, Select } from "#ui/controls";
import { t } from "#ui/i18n";
import { useScores } from "#client/scores/results";
import { counted, PERIODS, type Period } from "#client/scores/standings";
import { Games } from "./games";
import { groupName, Groups } from "./groups";
import { BringIn, Sharing } from "./sharing";
import { StandingsTable } from "./standings-table";

/** `detail` is any one of a group's games. */
export function OurScores({ detail }: { detail: string }) {
  const scores = useScores();
  const [period, setPeriod] = useState<Period>("ever");
  const { groups, notes, isReady, error, retry } = scores;
  const chosen = groups.find(({ results }) => results.some(({ id }) => id === detail));
  const group = groups.length === 1 ? groups[0] : chosen;
  const { results } = group ?? scores;
  const inPeriod = counted(results, notes, period);
  const title = group ? groupName(group) : t("family.everyone");
  if (!groups.length)
    return (
      <Page title={t("home.scores")}>
        <Problem error={error} onRetry={retry} />
        {isReady && <p>{t("family.none")}</p>}
        <BringIn key="bring in" />
      </Page>
    );
  return (
    <Page title={t("home.scores")} wide>
      <Problem error={error} onRetry={retry} />
      <div class="columns">
        <div>
          <section class="panel">
            {groups.length > 1 ? (
              <Select
                label={t("family.group")}
                value={group?.id ?? ""}
                options={[
                  ["", t("family.everyone")],
                  ...groups.map((each) => [each.id, groupName(each)] as const),
                ]}
                onChange={(id) => go(`#scores/${id}`, true)}
              />
            ) : (
              <h2 dir="auto">{title}</h2>
            )}
            <div class="periods">
              <Radios
                label={t("family.when")}
                value={period}
                options={PERIODS.map((each) => [each, t(`family.period.${each}`)])}
                onChange={setPeriod}
              />
            </div>
            <StandingsTable results={inPeriod} scores={scores} />
            <p class="soft">{t("family.what_counts")}</p>
          </section>
        </div>
        <div>
          {!group && <Groups groups={groups.slice(1)} games={scores.games} />}
          <div class="row">
            <DialogButton label={t("family.games")}>
              <Games results={results} notes={notes} />
            </DialogButton>
            <Sharing {...{ title, period, results, inPeriod }} games={scores.games} />
          </div>
        </div>
      </div>
      <div class="foot">
        <Groups groups={[group ?? groups[0]]} games={scores.games} look="primary" />
      </div>
    </Page>
  );
}
