// The house rules that this device keeps. None is ever replaced or dropped without asking.
import { checkRules } from "../host/host.js";
import { t } from "../lib/i18n.js";
import { recall, remember, useSaved } from "../lib/saved.js";
import { html, onSubmit, useState } from "../lib/ui.js";
import { Panel, Problem, TextField } from "../controls/controls.js";
import { ConfirmButton, Dialog, DialogButton } from "../controls/dialog.js";
import { notify } from "../controls/notices.js";
import { rulesName } from "../words/rules.js";
import { makeUsual, sameRules } from "./library.js";

const KEY = "house-rules";
const MOST_KEPT = 30;
const NAME_LENGTH = 60;

/** @returns {RuleFile[]} */
const kept = () => recall(KEY, []);

export const useKeptRules = () => useSaved(KEY, /** @type {RuleFile[]} */ ([]))[0];

/** @param {string} name */
const keptAs = (name) =>
  kept().find((file) => rulesName(file).toLowerCase() === name.toLowerCase());

/** Puts `file` in the place of `old`; either may be missing. @param {RuleFile} [old] @param {RuleFile} [file] */
function swap(old, file) {
  const others = kept().filter((other) => !old || !sameRules(other, old));
  remember(KEY, file ? [file, ...others] : others);
  if (old && sameRules(old, recall("usual-rules", {}))) makeUsual(file);
}

/** "Gran’s 2". @param {string} name */
function freeName(name) {
  for (let number = 2; ; number++) {
    const numbered = `${[...name].slice(0, NAME_LENGTH - 3).join("")} ${number}`;
    if (!keptAs(numbered)) return numbered;
  }
}

/**
 * Returns the way to keep some rules, and the question that it may have to ask first.
 * @param {(file: RuleFile, isKept: boolean) => void} then @param {(name: string) => void} [onRenamed]
 * @returns {[(sheet: Sheet) => void, Children]}
 */
export function useKeeping(then, onRenamed) {
  const [clash, setClash] = useState(/** @type {RuleFile | null} */ (null));
  /** @param {RuleFile} file @param {RuleFile} [old] */
  function settle(file, old) {
    const fits = Boolean(old) || kept().length < MOST_KEPT;
    if (fits) swap(old, file);
    else notify(t("kept.full", { count: MOST_KEPT }));
    setClash(null);
    makeUsual(file);
    then(file, fits);
  }
  /** @param {Sheet} sheet */
  function keep(sheet) {
    const file = sheet.altered ? { ...sheet.file, name: rulesName(sheet) } : sheet.file;
    const namesake = keptAs(rulesName(file));
    if (sheet.name === sheet.preset) (makeUsual(file), then(file, true));
    else if (namesake && !sameRules(namesake, file)) setClash(file);
    else settle(file, namesake);
  }
  const name = clash ? rulesName(clash) : "";
  function keepBoth() {
    onRenamed?.(freeName(name));
    settle({ ...clash, name: freeName(name) });
  }
  const question =
    clash &&
    html`<${Dialog} title=${name} onClose=${() => setClash(null)}>
      <p>${t("kept.clash", { name })}</p>
      <button class="button primary" onClick=${keepBoth}>${t("kept.both")}</button>
      <button class="button" onClick=${() => settle(clash, keptAs(name))}>${t("kept.replace")}</button>
    <//>`;
  return [keep, question];
}

/** For a backup: namesakes get a number, and there is room for all. @param {RuleFile[]} files */
export function keepAll(files) {
  /** @param {RuleFile} file */
  const unnumbered = (file) =>
    [...rulesName(file).replace(/( \d+)+$/, "")].slice(0, NAME_LENGTH - 3).join("");
  /** @param {RuleFile} file */
  const isHeld = (file) =>
    kept().some(
      (own) => sameRules({ ...own, name: file.name }, file) && unnumbered(own) === unnumbered(file),
    );
  for (const file of [...files].reverse()) {
    const name = rulesName(file);
    if (!isHeld(file)) swap(undefined, keptAs(name) ? { ...file, name: freeName(name) } : file);
  }
}

/** @typedef {(old: RuleFile, name: string) => void} Renamed */

/** @param {{file: RuleFile, close: () => void, onRenamed: Renamed}} props */
function Renaming({ file, close, onRenamed }) {
  const [name, setName] = useState(rulesName(file));
  const [error, setError] = useState(/** @type {Refusal | null} */ (null));
  async function rename() {
    try {
      if (!name.trim()) throw { code: "bad_name", reason: "blank" };
      const sheet = await checkRules({ ...file, name });
      const renamed = { ...file, name: sheet.altered ? rulesName(sheet) : sheet.name };
      const namesake = keptAs(rulesName(renamed));
      if (namesake && !sameRules(namesake, file)) throw { code: "rules_name_taken", name };
      close();
      swap(file, renamed);
      onRenamed(file, renamed.name);
    } catch (refusal) {
      setError(/** @type {Refusal} */ (refusal));
    }
  }
  return html`<form class="with-button" onSubmit=${onSubmit(rename)}>
      <${TextField} label=${t("label.name")} value=${name} onInput=${setName} maxlength=${NAME_LENGTH} />
      <button class="button primary">${t("editor.done")}</button>
    </form>
    <${Problem} error=${error} />`;
}

/** @param {{onRenamed: Renamed}} props */
export function KeptRules({ onRenamed }) {
  const files = useKeptRules();
  if (!files.length) return null;
  return html`<${Panel} title=${t("kept.title")}>
    <ul class="roster">
      ${files.map((file) => {
        const name = rulesName(file);
        return html`<li key=${JSON.stringify(file)}>
          <span class="who"><bdi translate=${false}>${name}</bdi></span>
          <${DialogButton} icon="edit" label=${t("kept.rename", { name })}>
            ${(/** @type {() => void} */ close) => html`<${Renaming} file=${file} close=${close} onRenamed=${onRenamed} />`}
          <//>
          <${ConfirmButton} icon="close" label=${t("kept.delete", { name })}
            question=${t("kept.delete_sure", { name })} onYes=${() => swap(file)} />
        </li>`;
      })}
    </ul>
  <//>`;
}
