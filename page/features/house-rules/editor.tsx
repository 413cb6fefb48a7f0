// House rules, without notation. Every change is checked by the host.

import { useEffect, useLayoutEffect, useState } from "preact/hooks";
import type { Doubt, RuleFile } from "#protocol";
import { go } from "#ui/browser/route";
import { Differences, GroupButton } from "#ui/cards";
import { FileButton, notify, notifyRefusal, Page, Panel, Problem, TextField } from "#ui/controls";
import { onSubmit } from "#ui/dom";
import { useAnswer } from "#ui/hooks";
import { t } from "#ui/i18n";
import { isTemporary, type Refusal } from "#ui/refusal";
import { groupOf, rulesName } from "#ui/words";
import { checkRules, query } from "#client/host";
import { rulesFromLink, sameRules } from "#client/rules/usual";
import type { RulesSource } from "#client/transport";
import { RulesPicker } from "#game/rules-picker";
import { CardEditor } from "./card-editor";
import { draftFor, setCards, spelledOut, useDraft } from "./draft";
import { useOpenEdit } from "./edit-dialog";
import { KeptRules } from "./kept";
import { RuleText, Settings } from "./settings";
import { PrintedSheet, SharePanel, UseRulesButton } from "./sharing";
import { Totals } from "./totals-editor";

const Doubts = ({ doubts, onFix }: { doubts: Doubt[]; onFix: (doubt: Doubt) => void }) =>
  doubts.map((doubt) => (
    <div class="doubt" role="status" key={doubt.code + doubt.typed}>
      <p>{t(`doubt.${doubt.code}`, { ...doubt })}</p>
      {doubt.cards && (
        <button class="button" onClick={() => onFix(doubt)}>
          {t("doubt.fix", { ...doubt })}
        </button>
      )}
    </div>
  ));

/** Asked apart from the rest, since finding out means playing. */
function Endless({ rules }: { rules: RuleFile }) {
  const { value } = useAnswer((signal) => query("endless", { rules }, { signal }), rules);
  return value ? (
    <p class="doubt" role="status">
      {t("doubt.endless")}
    </p>
  ) : null;
}

function NewCard({ onAdd }: { onAdd: (name: string) => Promise<unknown> }) {
  const [name, setName] = useState("");
  return (
    <details>
      <summary>{t("editor.own_card")}</summary>
      <form
        class="with-button"
        onSubmit={onSubmit(() => onAdd(name.trim().replace(/\s+/g, "-").toUpperCase()))}
      >
        <TextField
          label={t("editor.own_card_name")}
          value={name}
          onInput={setName}
          maxLength={16}
          required
        />
        <button class="button">{t("roster.add_guest")}</button>
      </form>
    </details>
  );
}

interface RulesEditorProps {
  detail?: string;
  code?: string;
  start?: RuleFile;
  onUse?: (file: RuleFile) => void;
}

/** `detail` is a shared link's rules. */
export function RulesEditor({ detail, code = "", start, onUse }: RulesEditorProps) {
  const [draft] = useState(() => draftFor(code, start));

  const { sheet, isBehind, held, hold, advance, change, undo, settled } = useDraft(
    draft,
    notifyRefusal,
  );
  const [editing, setEditing] = useOpenEdit(`${draft.key}-card`);
  const [error, setError] = useState<Refusal | null>(null);
  const [fileError, setFileError] = useState<Refusal | null>(null);
  const load = (rules: RulesSource) => advance(() => checkRules(rules));
  function set(name: string, value: unknown) {
    hold(name, value);
    settled().catch((refusal) => {
      notifyRefusal(refusal);
      setError(refusal);
    });
  }
  const rename = (name: string) => set("name", name);

  async function open() {
    try {
      await (detail ? load(rulesFromLink(detail)) : settled());
      setError(null);
      if (detail) go(`${code}#rules`, true); // So that a reload keeps later changes.
    } catch (caught) {
      const refusal = caught as Refusal;
      if (!sheet && !isTemporary(refusal))
        await (detail ? settled() : load("classic")).catch(() => {});
      setError({ ...refusal });
    }
  }
  useEffect(() => {
    if (!sheet || detail) open();
  }, [detail]);
  useLayoutEffect(() => setError(null), [sheet]);
  useEffect(() => {
    if (!error || !isTemporary(error)) return;
    addEventListener("online", open);
    return () => removeEventListener("online", open);
  }, [error]);

  if (!sheet)
    return (
      <Page title={t("editor.title")} back={code}>
        <Problem error={error} onRetry={open} />
      </Page>
    );

  const upload = (file: File) =>
    advance(() => query("rule_file", { file })).then((read) => {
      setFileError(null);
      notify(t("editor.opened", { name: rulesName(read) }));
      scrollTo(0, 0); // To the rules, and any warning about them.
    }, setFileError);
  const addCard = (card: string) =>
    change((file) => card in file.cards || setCards(file, [card], "0", 2)).then(
      (next) => groupOf(next, card) && setEditing({ card }),
      notifyRefusal,
    );
  const fix = ({ cards = [], effect = "" }: Doubt) =>
    change((file) => setCards(file, cards, effect)).catch(notifyRefusal);
  const aboutTotals = sheet.doubts.filter(({ code }) =>
    ["never_passed", "no_forfeit"].includes(code),
  );
  const group = editing && groupOf(sheet, editing.card);
  return (
    <>
      <Page title={t("editor.title")} back={code} wide>
        <Problem error={error} onRetry={open} />
        <Doubts doubts={sheet.doubts.filter((doubt) => !aboutTotals.includes(doubt))} onFix={fix} />
        <Endless rules={sheet.file} />
        <div class="columns">
          <div>
            <Panel title={rulesName(sheet)}>
              <RulesPicker
                label={t("editor.start_from")}
                file={sheet.file}
                onChoose={(file) => load(file).catch(notifyRefusal)}
              />
              <RuleText
                label={t("label.name")}
                value={held.name ?? spelledOut(sheet).name ?? ""}
                most={60}
                onType={(name) => hold("name", name)}
                onChange={rename}
              />
              <div class="row">
                <button
                  class="button"
                  aria-disabled={!undo}
                  onClick={() => undo && undo().catch(notifyRefusal)}
                >
                  {t("score.undo")}
                </button>
                <a class="button" href="#quiz">
                  {t("quiz.title")}
                </a>
              </div>
            </Panel>
            <Panel title={t("editor.cards")}>
              <div class="card-grid">
                {sheet.groups.map((each) => (
                  <GroupButton
                    key={each.cards[0]}
                    group={each}
                    sheet={sheet}
                    marked={each.changed}
                    onClick={() => setEditing({ card: each.cards[0] })}
                  />
                ))}
              </div>
              <Differences sheet={sheet} />
              <NewCard onAdd={addCard} />
            </Panel>
            <Totals sheet={sheet} rules={settled} savedAs={`${draft.key}-line`} change={change}>
              <Doubts doubts={aboutTotals} onFix={fix} />
            </Totals>
          </div>
          <div>
            <Settings sheet={{ ...sheet, ...held }} hold={hold} set={set} />
            <SharePanel sheet={sheet} isBehind={isBehind} rules={settled} onRenamed={rename}>
              <FileButton label={t("editor.upload")} onFile={upload} />
              <Problem error={fileError} />
            </SharePanel>
            <KeptRules onRenamed={(old, name) => sameRules(old, sheet.file) && rename(name)} />
          </div>
        </div>
        <UseRulesButton rules={settled} onUse={onUse} onRenamed={rename} />
        {editing && group && (
          <CardEditor
            group={group}
            sheet={sheet}
            edit={editing}
            onEdit={setEditing}
            onSave={(cards, effect, copies) =>
              change((file) => setCards(file, cards, effect, copies))
            }
          />
        )}
      </Page>
      <PrintedSheet sheet={sheet} />
    </>
  );
}
