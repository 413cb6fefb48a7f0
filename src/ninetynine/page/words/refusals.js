// Why something was turned down, in the page's language.
import { hasMessage, t } from "../lib/i18n.js";

const PASSING = ["offline", "outdated", "too_fast", "busy", "store_failed", "replaced", "too_many_onlookers", "room_locked", "nobody_here"]; // prettier-ignore
const ABOUT_A_FILE = ["bad_rules", "bad_record"];

/** Whether trying again could help. @param {Refusal} refusal */
export const isPassing = ({ code, reason }) => PASSING.includes(code) || reason === "slow";

/** @param {Refusal} refusal */
const keyOf = ({ code, reason }) => [`error.${code}.${reason}`, `error.${code}`].find(hasMessage);

/** @param {Refusal} refusal */
export function refusalWords(refusal) {
  const { code, line, meant, message } = refusal;
  const key = keyOf(refusal);
  if (!key && ABOUT_A_FILE.includes(code)) return t(line ? "fault.line" : "fault.file", refusal);
  if (!key) return message ?? t("error.unknown");
  const words = [t(key, refusal), meant && t("fault.meant", refusal)].filter(Boolean).join(" ");
  return line ? t("fault.at", { line, words }) : words;
}

/** The server's own account of a mistake that has no translation. @param {Refusal} refusal */
export const untranslated = (refusal) =>
  ABOUT_A_FILE.includes(refusal.code) && !keyOf(refusal) ? refusal.message : "";
