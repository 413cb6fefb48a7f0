// One pupil's part of the report.

import type { Attended, Report, Standing } from "#protocol";
import { Face } from "#ui/faces";
import { t } from "#ui/i18n";
import { levelName } from "#ui/words";
import { dayWords, HeatMap, percent, TrickySums } from "#game/sums/charts";
import { StarCount } from "#game/sums/stars";
import { troubleWords } from "./grid";

const [LESSONS_DRAWN, LESSONS_LISTED, LATELY] = [40, 12, 4];

/** Bars for the level, which rises as a pupil learns, and a line for the share right. */
export function Trend({ trend, large }: { trend: Attended[]; large?: boolean }) {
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
  return (
    <svg class="trend" role="img" aria-label={label} viewBox={`0 0 ${large ? 216 : 200} 50`}>
      {shown.map(({ level }, n) => (
        <rect x={n * step + 0.5} width={step - 1} y={50 - 6.5 * level} height={6.5 * level} />
      ))}
      {large && (
        <>
          {shown.map(({ level }, n) => (
            <text x={(n + 0.5) * step} y="48.5">
              {level}
            </text>
          ))}
          {[1, 0.5].map((right) => (
            <>
              <path class="guide" d={`M0 ${47 - 44 * right}h200`} />
              <text x="208" y={48.5 - 44 * right}>
                {percent({ asked: 1, right })}
              </text>
            </>
          ))}
        </>
      )}
      <path d={`M${points[0]}L${points.join("L")}`} />
      <path class="dots" d={points.map((point) => `M${point}h0`).join("")} />
    </svg>
  );
}

export function PupilPage({ pupil, whole }: { pupil: Standing; whole: Report }) {
  const { name, look, level, skills, lately, trouble, tricky, trend } = pupil;
  const rows = [
    ...(trend.length > LATELY ? [{ head: t("report.lately"), skills: lately }] : []),
    { head: t("report.always"), skills },
  ];
  return (
    <section class="pupil-page panel">
      <div class="who">
        <Face of={look} />
        <h2>
          <bdi translate={false}>{name}</bdi>{" "}
          <small>
            {whole.name} · {t("levels.option", { level, name: levelName(level) })}
          </small>
        </h2>
        <StarCount count={pupil.right} />
      </div>
      {!trend.length && <p>{t("report.none")}</p>}
      {trouble && (
        <p>
          <b>{t("report.practise", { what: troubleWords(trouble) })}</b>
        </p>
      )}
      {trend.length > 0 && (
        <>
          <HeatMap caption={t("report.skills")} side={t("report.when")} rows={rows} />
          <h3>{t("report.trend")}</h3>
          {trend.length > 1 && (
            <>
              <Trend trend={trend} large />
              <p class="soft">{t("report.key")}</p>
            </>
          )}
          <ul class="attended">
            {trend.slice(-LESSONS_LISTED).map((each) => (
              <li>
                <b>{dayWords(1000 * whole.lessons[each.lesson])}</b>{" "}
                <small>
                  {each.lesson < 0 ? t("homework.title") : t("levels.short", { ...each })} ·{" "}
                  {t("charts.count", { ...each })}
                </small>
              </li>
            ))}
          </ul>
        </>
      )}
      {tricky.length > 0 && (
        <>
          <h3>{t("charts.tricky")}</h3>
          <TrickySums tricky={tricky} />
        </>
      )}
    </section>
  );
}
