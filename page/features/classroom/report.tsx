// After lessons: pupils by skill, each one's trend, a page for each to print, and the spreadsheet.

import { useState } from "preact/hooks";
import type { Standing } from "#protocol";
import { linkTo } from "#ui/browser/route";
import { Icon, notifyRefusal, Page, Problem, Radios } from "#ui/controls";
import { Face } from "#ui/faces";
import { useAnswer } from "#ui/hooks";
import { t } from "#ui/i18n";
import { hostOf } from "#client/host";
import { HeatMap } from "#game/sums/charts";
import { ToPractise } from "./practise";
import { PupilPage, Trend } from "./pupil-page";
import { saveSpreadsheet } from "./spreadsheet";
import { byName, type Classroom } from "./state";

/** `detail` is one pupil's number. */
export function ClassReport({ room, detail }: { room: Classroom; detail: string }) {
  const { place, name, lessons, news } = room;
  const { code, token } = place;
  const {
    value: whole,
    error,
    retry,
  } = useAnswer(() => hostOf(code).ask("report", { code, token }), [lessons, news]);
  const [period, setPeriod] = useState("lately");

  const people = [...(whole?.people ?? [])].sort(byName);
  const one = people.find(({ person }) => String(person) === detail);
  const page = (pupil: Standing) =>
    whole && <PupilPage key={pupil.person} pupil={pupil} whole={whole} />;
  const printing = (
    <button class="button" onClick={() => print()}>
      <Icon name="print" />
      {t(one ? "report.print" : "report.print_all")}
    </button>
  );
  const printed = (
    <div class="printed" aria-hidden="true">
      {(one ? [one] : people.filter(({ asked }) => asked)).map(page)}
    </div>
  );
  if (one) {
    return (
      <>
        <Page key={detail} title={t("report.title")} back={`${code}#report`}>
          <ToPractise room={room} people={[one]} />
          {page(one)}
          {printing}
        </Page>
        {printed}
      </>
    );
  }
  const save = () => saveSpreadsheet(place, name).catch(notifyRefusal);
  const rows = people.map((pupil) => ({
    head: (
      <a href={linkTo(`${code}#report/${pupil.person}`)}>
        <Face of={pupil.look} />
        <bdi translate={false}>{pupil.name}</bdi>
      </a>
    ),
    skills: period === "lately" ? pupil.lately : pupil.skills,
    tail: <Trend trend={pupil.trend} />,
  }));
  return (
    <>
      <Page title={`${t("report.title")} · ${name}`} back={`${code}#teach`} wide>
        <Problem error={error} onRetry={retry} />
        {whole && (
          <>
            <div class="report-head">
              <Radios
                label={t("report.first_tries")}
                value={period}
                onChange={setPeriod}
                options={[
                  ["lately", t("report.lately")],
                  ["always", t("report.always")],
                ]}
              />
              <div class="row">
                {printing}
                <button class="button" onClick={save}>
                  <Icon name="download" />
                  {t("report.csv")}
                </button>
              </div>
            </div>
            <ToPractise room={room} people={people} />
            <section class="panel class-map">
              <HeatMap
                caption={t("report.skills")}
                side={t("report.pupil")}
                rows={rows}
                tail={t("report.trend")}
              />
              <p class="soft">{t("report.key")}</p>
            </section>
          </>
        )}
      </Page>
      {printed}
    </>
  );
}
