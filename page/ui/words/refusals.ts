// Why something was turned down, in the page's language.

import { hasMessage, t } from "../i18n";
import type { Refusal } from "../refusal";

const ABOUT_A_FILE = ["bad_rules", "bad_record"];

const keyOf = ({ code, reason }: Refusal) =>
  [`error.${code}.${reason}`, `error.${code}`].find(hasMessage);

export function refusalWords(refusal: Refusal) {
  const { code, line, meant, message } = refusal;
  const key = keyOf(refusal);
  if (!key && ABOUT_A_FILE.includes(code)) return t(line ? "fault.line" : "fault.file", refusal);
  if (!key) return message ?? t("error.unknown");
  const words = [t(key, refusal), meant && t("fault.meant", refusal)].filter(Boolean).join(" ");
  return line ? t("fault.at", { line, words }) : words;
}

/** The server's own account of a mistake that has no translation. */
export const untranslated = (refusal: Refusal) =>
  ABOUT_A_FILE.includes(refusal.code) && !keyOf(refusal) ? refusal.message : "";
