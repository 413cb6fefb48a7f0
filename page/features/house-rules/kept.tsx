// The house rules that this device keeps. None is ever replaced or dropped without asking.

import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import type { RuleFile, Sheet } from "#protocol";
import {
  ConfirmButton,
  Dialog,
  DialogButton,
  notify,
  Panel,
  Problem,
  TextField,
} from "#ui/controls";
import { onSubmit } from "#ui/dom";
import { t } from "#ui/i18n";
import type { Refusal } from "#ui/refusal";
import { rulesName } from "#ui/words";
import { checkRules } from "#client/host";
import { freeName, keptAs, RULES_NAME_LENGTH, swapKept } from "#client/rules/house-rules";
import { makeUsual, sameRules } from "#client/rules/usual";
import { recall, useSaved } from "#client/storage/saved";

const MOST_KEPT = 30;

/** Returns the way to keep some rules, and the question that it may have to ask first. */
export function useKeepRules(
  then: (file: RuleFile, isKept: boolean) => unknown,
  onRenamed?: (name: string) => void,
): [(sheet: Sheet) => void, ComponentChildren] {
  const [clash, setClash] = useState<RuleFile | null>(null);
  function settle(file: RuleFile, old?: RuleFile) {
    const fits = Boolean(old) || recall("house-rules").length < MOST_KEPT;
    if (fits) swapKept(old, file);
    else notify(t("kept.full", { count: MOST_KEPT }));
    setClash(null);
    makeUsual(file);
    return then(file, fits);
  }
  function keep(sheet: Sheet) {
    const file = sheet.altered ? { ...sheet.file, name: rulesName(sheet) } : sheet.file;
    const namesake = keptAs(rulesName(file));
    if (sheet.name === sheet.preset) {
      makeUsual(file);
      return then(file, true);
    }
    return namesake && !sameRules(namesake, file) ? setClash(file) : settle(file, namesake);
  }
  const name = clash ? rulesName(clash) : "";
  function keepBoth() {
    onRenamed?.(freeName(name));
    settle({ ...clash, name: freeName(name) });
  }
  const question = clash && (
    <Dialog title={name} onClose={() => setClash(null)}>
      <p>{t("kept.clash", { name })}</p>
      <button class="button primary" onClick={keepBoth}>
        {t("kept.both")}
      </button>
      <button class="button" onClick={() => settle(clash, keptAs(name))}>
        {t("kept.replace")}
      </button>
    </Dialog>
  );
  return [keep, question];
}

type Renamed = (old: RuleFile, name: string) => void;

interface RenameFormProps {
  file: RuleFile;
  close: () => void;
  onRenamed: Renamed;
}

function RenameForm({ file, close, onRenamed }: RenameFormProps) {
  const [name, setName] = useState(rulesName(file));
  const [error, setError] = useState<Refusal | null>(null);
  async function rename() {
    try {
      if (!name.trim()) throw { code: "bad_name", reason: "blank" };
      const sheet = await checkRules({ ...file, name });
      const renamed = { ...file, name: sheet.altered ? rulesName(sheet) : sheet.name };
      const namesake = keptAs(rulesName(renamed));
      if (namesake && !sameRules(namesake, file)) throw { code: "rules_name_taken", name };
      close();
      swapKept(file, renamed);
      onRenamed(file, renamed.name);
    } catch (refusal) {
      setError(refusal as Refusal);
    }
  }
  return (
    <>
      <form class="with-button" onSubmit={onSubmit(rename)}>
        <TextField
          label={t("label.name")}
          value={name}
          onInput={setName}
          maxLength={RULES_NAME_LENGTH}
        />
        <button class="button primary">{t("editor.done")}</button>
      </form>
      <Problem error={error} />
    </>
  );
}

export function KeptRules({ onRenamed }: { onRenamed: Renamed }) {
  const [files] = useSaved("house-rules");
  if (!files.length) return null;
  return (
    <Panel title={t("kept.title")}>
      <ul class="roster">
        {files.map((file) => {
          const name = rulesName(file);
          return (
            <li key={JSON.stringify(file)}>
              <span class="who">
                <bdi translate={false}>{name}</bdi>
              </span>
              <DialogButton icon="edit" label={t("kept.rename", { name })}>
                {(close) => <RenameForm file={file} close={close} onRenamed={onRenamed} />}
              </DialogButton>
              <ConfirmButton
                icon="close"
                label={t("kept.delete", { name })}
                question={t("kept.delete_sure", { name })}
                onYes={() => swapKept(file)}
              />
            </li>
          );
        })}
      </ul>
    </Panel>
  );
}
