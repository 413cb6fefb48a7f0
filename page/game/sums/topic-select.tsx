// Choosing what to practise: a level, or one skill.

import type { Aim, Topic } from "#protocol";
import { Select } from "#ui/controls";
import { list, t } from "#ui/i18n";
import { levelOptions, skillName, SKILLS, type Skill } from "#ui/words";

const SIGNS: Record<string, string> = { "-": "−", x: "×", "/": "÷" };

const skillOptions = () => SKILLS.map((skill) => [skill, skillName(skill)] as const);

/** Most levels are named after a skill, and mix others in. */
const apartFromLevel = (skill: Skill) =>
  /^(bonds|table)_/.test(skill)
    ? skillName(skill)
    : t("practice.only", { skill: skillName(skill) });

const Leaning = ({ aim }: { aim?: Aim | null }) => {
  const steps = aim?.leaning?.map((step) => step.replace(/^./, (sign) => SIGNS[sign] ?? sign));
  return steps?.length ? <p class="soft">{t("practice.leaning", { steps: list(steps) })}</p> : null;
};

interface AimSelectProps {
  /** What it means to choose no skill. */
  none: string;
  aim?: Aim | null;
  onChange: (aim: Aim | null) => void;
}

export const AimSelect = ({ none, aim, onChange }: AimSelectProps) => (
  <>
    <Select<Skill | "">
      label={t("practice.title")}
      value={aim?.skill ?? ""}
      options={[["", none], ...skillOptions()]}
      onChange={(skill) => onChange(skill ? { skill } : null)}
    />
    <Leaning aim={aim} />
  </>
);

interface TopicSelectProps {
  topic: Topic;
  onChange: (topic: Topic) => void;
}

export const TopicSelect = ({ topic: { aim, level = 1 }, onChange }: TopicSelectProps) => (
  <>
    <Select<Skill | number>
      label={t("practice.title")}
      value={aim?.skill ?? level}
      options={[
        ...levelOptions(),
        ...SKILLS.map((skill) => [skill, apartFromLevel(skill)] as const),
      ]}
      onChange={(chosen) =>
        onChange(typeof chosen === "number" ? { level: chosen } : { level, aim: { skill: chosen } })
      }
    />
    <Leaning aim={aim} />
  </>
);
