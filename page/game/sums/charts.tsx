// How sums have gone, for a parent or a teacher. Each figure is printed as well as coloured.

import type { ComponentChildren } from "preact";
import type { Aim, Count, Marking, Tricky, Weakness } from "#protocol";
import { catalogue, list, t } from "#ui/i18n";
import { numeral, skillName, SKILLS, solved } from "#ui/words";

const BANDS = [0.5, 0.7, 0.85];
/** Fewer tries than this say too little to be coloured. */
const TELLING = 4;

export const percent = ({ asked, right }: Count) =>
  new Intl.NumberFormat(catalogue.value.language, { style: "percent" }).format(right / asked);

export const bandOf = ({ asked, right }: Count) =>
  asked < TELLING ? "heat-few" : `heat-${BANDS.filter((least) => right / asked >= least).length}`;

export const dayWords = (time: number) =>
  new Date(time).toLocaleDateString(catalogue.value.language, { day: "numeric", month: "short" });

const Heat = ({ count }: { count?: Count }) =>
  count ? (
    <td class={bandOf(count)}>
      <b>{percent(count)}</b> <small>{t("charts.count", { ...count })}</small>
    </td>
  ) : (
    <td />
  );

interface HeatMapProps {
  caption: string;
  side: string;
  rows: { head: ComponentChildren; skills: Marking["skills"]; tail?: ComponentChildren }[];
  tail?: string;
}

/** Only the skills that anyone has been asked. */
export function HeatMap({ caption, side, rows, tail }: HeatMapProps) {
  const skills = SKILLS.filter((skill) => rows.some((row) => row.skills[skill]));
  return (
    <div class="heat-map" tabIndex={0} role="group" aria-label={caption}>
      <table>
        <thead>
          <tr>
            <th scope="col">{side}</th>
            {skills.map((skill) => (
              <th scope="col">{skillName(skill)}</th>
            ))}
            {tail && <th scope="col">{tail}</th>}
          </tr>
        </thead>
        <tbody>
          {rows.map((row) => (
            <tr>
              <th scope="row">{row.head}</th>
              {skills.map((skill) => (
                <Heat count={row.skills[skill]} />
              ))}
              {tail && <td>{row.tail}</td>}
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  );
}

export const TrickySums = ({ tricky }: { tricky: Tricky[] }) => (
  <ul class="tricky">
    {tricky.map(({ sum, said }) => (
      <li>
        <b translate={false}>{solved(sum)}</b>
        <small>
          {t("charts.said", {
            said: list([...new Set(said)].slice(0, 3).map(numeral)),
            count: said.length,
          })}
        </small>
      </li>
    ))}
  </ul>
);

interface WeakSkillsProps<W> {
  weak: W[];
  /** Who is weak at it, if not the one child whose page this is. */
  who?: (weakness: W) => string;
  onPractise: (aim: Aim, weakness: W) => unknown;
}

export const WeakSkills = <W extends Weakness>({ weak, who, onPractise }: WeakSkillsProps<W>) => (
  <ul class="weak-skills">
    {weak.map((each) => (
      <li key={each.aim.skill}>
        <span>
          <b>{skillName(each.aim.skill)}</b>{" "}
          <small>{who?.(each) ?? t("charts.count", { ...each.count })}</small>
        </span>
        <button
          class="button"
          aria-label={t("practice.these_named", { skill: skillName(each.aim.skill) })}
          onClick={() => onPractise(each.aim, each)}
        >
          {t("practice.these")}
        </button>
      </li>
    ))}
  </ul>
);
