import { hasMessage, t } from "../lib/i18n.js";

const UNNAMED = "House rules";
/** These mean nothing in a game for points. */
export const OF_LIVES = ["lives", "big_table_lives", "bust_cost"];

/** Whether its goal is out of reach, so that only a party's buzzer ends the game. @param {Sheet} sheet */
export const isTimed = ({ goal }) => goal === 999;

/** A preset's name is a key for programs; people get its title. @param {RuleFile | Sheet} rules */
export function rulesName(rules) {
  const { name = UNNAMED, format: _, base, ...changes } = /** @type {RuleFile} */ (rules);
  if (name === UNNAMED) return t("rules.unnamed");
  const isPresets = hasMessage(`preset.${name}`);
  const title = isPresets ? t(`preset.${name}`) : name;
  const altered = changes.altered ?? (isPresets && (base !== name || Object.keys(changes).length));
  return altered ? t("rules.changed", { name: title }) : title;
}

/** What is different about some rules, in a line. @param {RuleFile} file */
export function rulesLine({ format: _, name: __, base = "classic", ...changes }) {
  if (!hasMessage(`about.${base}`)) return "";
  return Object.keys(changes).length
    ? t("rules.own_line", { preset: t(`preset.${base}`) })
    : t(`about.${base}`);
}

/** One setting as a sentence. @param {Sheet} sheet @param {string} key */
export function settingWords(sheet, key) {
  const value = sheet[/** @type {keyof Sheet} */ (key)];
  if (key === "goal" && isTimed(sheet) && sheet.after_bust === "redeal") return t("setting.timed");
  if (key === "goal") return t(`setting.goal_${sheet.after_bust}`, { count: value });
  if (key === "forfeit") return t("event.forfeit", { forfeit: value });
  if (typeof value === "string") return t(`setting.${key}.${value}`);
  if (key === "big_table_lives") {
    return t("setting.big_table_lives", { count: value, players: sheet.big_table });
  }
  return t(`setting.${key}`, { count: value });
}

/** Every setting that a table needs to be told, or only those that differ from classic. @param {Sheet} sheet @param {boolean} all */
export function settingsToTell(sheet, all) {
  const always = ["limit", "hand", "lives", "after_bust", "big_table", "big_table_lives"];
  const keys = [...new Set([...(all ? always : []), ...sheet.changed])].filter(
    (key) => !sheet.goal || !OF_LIVES.includes(key),
  );
  const goesWithoutSaying = sheet.big_table_lives === sheet.lives && keys.includes("lives");
  return keys.filter((key) => key !== "big_table_lives" || !goesWithoutSaying);
}
