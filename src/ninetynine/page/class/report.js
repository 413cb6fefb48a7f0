// After lessons: pupils by skill, each one's trend, a page for each to print, and the spreadsheet.
import { Problem, Radios } from "../controls/controls.js";
import { Icon } from "../controls/icons.js";
import { notify } from "../controls/notices.js";
import { Page } from "../controls/page.js";
import { Face } from "../faces/face.js";
import { datedName, download } from "../lib/files.js";
import { t } from "../lib/i18n.js";
import { linkTo } from "../lib/route.js";
import { useAnswer } from "../lib/store.js";
import { html, useState } from "../lib/ui.js";
import { HeatMap, TrickySums, dayWords, percent } from "../sums/charts.js";
import { StarCount } from "../sums/stars.js";
import { levelName } from "../sums/words.js";
import { refusalWords } from "../words/refusals.js";
import { report, reportAsCsv } from "./asking.js";
import { byName } from "./door.js";
import { troubleWords } from "./grid.js";

const [LESSONS_DRAWN, LESSONS_LISTED, LATELY] = [40, 12, 4];

/** Bars for the level, which rises as a pupil learns, and a line for the share right. @param {{trend: Attended[], large?: boolean}} props */
function Trend({ trend, large }) {
  const shown = trend.slice(-LESSONS_DRAWN);
  if (!shown.length) return null;
  const [first, last] = [shown[0], shown[shown.length - 1]];
  const label = t("report.trend_words", {
    first: percent(first),
    last: percent(last),
    from: first.level,
    to: last.level,
  });
  const step = 200 / Math.max(shown.length, 6);
  const points = shown.map(
    ({ asked, right }, n) => `${(n + 0.5) * step} ${47 - (44 * right) / asked}`,
  );
  return html`<svg class="trend" role="img" aria-label=${label} viewBox="0 0 ${large ? 216 : 200} 50">
    ${shown.map(({ level }, n) => html`<rect x=${n * step + 0.5} width=${step - 1} y=${50 - 6.5 * level} height=${6.5 * level} />`)}
    ${
      large &&
      html`${shown.map(({ level }, n) => html`<text x=${(n + 0.5) * step} y="48.5">${level}</text>`)}
        ${[1, 0.5].map((right) => html`<path class="guide" d="M0 ${47 - 44 * right}h200" /><text x="208" y=${48.5 - 44 * right}>${percent({ asked: 1, right })}</text>`)}`
    }
    <path d="M${points[0]}L${points.join("L")}" />
    <path class="dots" d=${points.map((point) => `M${point}h0`).join("")} />
  </svg>`;
}

/** @param {{pupil: Standing, whole: Report}} props */
function PupilPage({ pupil, whole }) {
  const { name, look, level, skills, lately, trouble, tricky, trend } = pupil;
  const rows = [
    ...(trend.length > LATELY ? [{ head: t("report.lately"), skills: lately }] : []),
    { head: t("report.always"), skills },
  ];
  return html`<section class="pupil-page panel">
    <div class="who">
      <${Face} of=${look} />
      <h2><bdi translate=${false}>${name}</bdi> <small>${whole.name} · ${t("levels.option", { level, name: levelName(level) })}</small></h2>
      <${StarCount} count=${pupil.right} />
    </div>
    ${!trend.length && html`<p>${t("report.none")}</p>`}
    ${trouble && html`<p><b>${t("report.practise", { what: troubleWords(trouble) })}</b></p>`}
    ${
      trend.length > 0 &&
      html`<${HeatMap} caption=${t("report.skills")} side=${t("report.when")} rows=${rows} />
        <h3>${t("report.trend")}</h3>
        ${trend.length > 1 && html`<${Trend} trend=${trend} large /><p class="soft">${t("report.key")}</p>`}
        <ul class="attended">
          ${trend
            .slice(-LESSONS_LISTED)
            .map(
              (each) =>
                html`<li><b>${dayWords(1000 * whole.lessons[each.lesson])}</b> <small>${t("levels.short", { ...each })} · ${t("charts.count", { ...each })}</small></li>`,
            )}
        </ul>`
    }
    ${tricky.length > 0 && html`<h3>${t("charts.tricky")}</h3><${TrickySums} tricky=${tricky} />`}
  </section>`;
}

/** @param {{room: import("./teacher.js").Classroom, detail: string}} props `detail` is one pupil's number. */
export function ClassReport({ room: { place, name, lessons }, detail }) {
  const { value: whole, error, retry } = useAnswer(() => report(place), lessons);
  const [period, setPeriod] = useState("lately");
  const { code } = place;
  const people = [...(whole?.people ?? [])].sort(byName);
  const one = people.find(({ person }) => String(person) === detail);
  const page = (/** @type {Standing} */ pupil) =>
    html`<${PupilPage} key=${pupil.person} pupil=${pupil} whole=${whole} />`;
  const printing = html`<button class="button" onClick=${() => print()}><${Icon} name="print" />${t(one ? "report.print" : "report.print_all")}</button>`;
  const printed = html`<div class="printed" aria-hidden="true">${(one ? [one] : people.filter(({ asked }) => asked)).map(page)}</div>`;
  if (one) {
    return html`<${Page} key=${detail} title=${t("report.title")} back=${`${code}#report`}>${page(one)}${printing}<//>${printed}`;
  }
  // Reading it as text drops the mark that tells Excel how it is written.
  const save = () =>
    reportAsCsv(place).then(
      (text) => download(datedName(name, "csv"), new Blob(["\ufeff", text], { type: "text/csv" })),
      (refusal) => notify(refusalWords(refusal)),
    );
  const rows = people.map((pupil) => ({
    head: html`<a href=${linkTo(`${code}#report/${pupil.person}`)}><${Face} of=${pupil.look} /><bdi translate=${false}>${pupil.name}</bdi></a>`,
    skills: period === "lately" ? pupil.lately : pupil.skills,
    tail: html`<${Trend} trend=${pupil.trend} />`,
  }));
  return html`<${Page} title=${`${t("report.title")} · ${name}`} back=${`${code}#teach`} wide>
    <${Problem} error=${error} onRetry=${retry} />
    ${
      whole &&
      html`<div class="report-head">
          <${Radios} label=${t("report.first_tries")} value=${period} onChange=${setPeriod}
            options=${[
              ["lately", t("report.lately")],
              ["always", t("report.always")],
            ]} />
          <div class="row">${printing}<button class="button" onClick=${save}><${Icon} name="download" />${t("report.csv")}</button></div>
        </div>
        <section class="panel class-map">
          <${HeatMap} caption=${t("report.skills")} side=${t("report.pupil")} rows=${rows} tail=${t("report.trend")} />
          <p class="soft">${t("report.key")}</p>
        </section>`
    }
  <//>${printed}`;
}
