// The house rules that this device keeps, and rules carried in a link.
import { site } from "../lib/api.js";
import { fromBase64Url, toBase64Url } from "../lib/files.js";
import { recall, remember } from "../lib/saved.js";
import { useAnswer } from "../lib/store.js";
import { useState } from "../lib/ui.js";

const MOST_KEPT = 30;
const CLASSIC = { format: 1, name: "classic", base: "classic" };

/** @type {RuleFile | null} */
let chosenThisVisit = null;

/** @param {RuleFile} file */
export function makeUsual(file) {
  chosenThisVisit = file;
  remember("usual-rules", file);
}

/** Rules for a new table: those chosen in this visit, the server's `--rules`, or last time's. */
export function useUsualRules() {
  const { value } = useAnswer(site, null);
  const [, redraw] = useState({});
  return {
    /** @type {RuleFile} */
    rules: chosenThisVisit ?? value?.rules ?? recall("usual-rules", CLASSIC),
    /** @param {RuleFile} file */
    choose: (file) => (makeUsual(file), redraw({})),
  };
}

/** @returns {RuleFile[]} */
export const houseRules = () => recall("house-rules", []);

/** Rules of the same name are replaced, and new tables start with these. @param {Sheet} sheet */
export function keepRules({ file, name, preset }) {
  makeUsual(file);
  if (name === preset) return;
  const others = houseRules().filter((other) => other.name !== file.name);
  remember("house-rules", [file, ...others].slice(0, MOST_KEPT));
}

/** @param {RuleFile} file */
export const rulesInLink = (file) => toBase64Url(new TextEncoder().encode(JSON.stringify(file)));

/** @param {string} text @returns {RuleFile} */
export function rulesFromLink(text) {
  try {
    return JSON.parse(new TextDecoder().decode(fromBase64Url(text)));
  } catch {
    throw { code: "bad_link" };
  }
}
