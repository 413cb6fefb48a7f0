// House rules, without notation. Every change is checked by the host.
import { ask, checkRules } from "../host/host.js";
import { t } from "../lib/i18n.js";
import { go } from "../lib/route.js";
import { useAnswer } from "../lib/store.js";
import { html, onSubmit, useEffect, useLayoutEffect, useState } from "../lib/ui.js";
import { GroupButton } from "../cards/card.js";
import { FileButton, Panel, Problem, TextField } from "../controls/controls.js";
import { notify } from "../controls/notices.js";
import { Page } from "../controls/page.js";
import { Differences } from "../cards/sheet.js";
import { groupOf } from "../words/cards.js";
import { isPassing, refusalWords } from "../words/refusals.js";
import { rulesName } from "../words/rules.js";
import { CardEditor } from "./card-editor.js";
import { draftFor, setCards, spelledOut, useDraft } from "./draft.js";
import { useOpenEdit } from "./edit-dialog.js";
import { KeptRules } from "./kept.js";
import { rulesFromLink, sameRules } from "./library.js";
import { RulesPicker } from "./picker.js";
import { RuleText, Settings } from "./settings.js";
import { PrintedSheet, Sharing, UseRulesButton } from "./sharing.js";
import { Totals } from "./totals-editor.js";

/** @param {{doubts: Doubt[], onFix: (doubt: Doubt) => void}} props */
const Doubts = ({ doubts, onFix }) =>
  doubts.map(
    (doubt) => html`<div class="doubt" role="status" key=${doubt.code + doubt.typed}>
      <p>${t(`doubt.${doubt.code}`, { ...doubt })}</p>
      ${doubt.cards && html`<button class="button" onClick=${() => onFix(doubt)}>${t("doubt.fix", { ...doubt })}</button>`}
    </div>`,
  );

/** Asked apart from the rest, since finding out means playing. @param {{rules: RuleFile}} props */
function Endless({ rules }) {
  const { value } = useAnswer((signal) => ask("endless", { rules }, { signal }), rules);
  return value ? html`<p class="doubt" role="status">${t("doubt.endless")}</p>` : null;
}

/** @param {{onAdd: (name: string) => Promise<unknown>}} props */
function NewCard({ onAdd }) {
  const [name, setName] = useState("");
  return html`<details>
    <summary>${t("editor.own_card")}</summary>
    <form class="with-button" onSubmit=${onSubmit(() => onAdd(name.trim().replace(/\s+/g, "-").toUpperCase()))}>
      <${TextField} label=${t("editor.own_card_name")} value=${name} onInput=${setName} maxlength="16" required />
      <button class="button">${t("roster.add_guest")}</button>
    </form>
  </details>`;
}

/** @param {{detail?: string, code?: string, start?: RuleFile, onUse?: (file: RuleFile) => void}} props `detail` is a shared link's rules. */
export default function Editor({ detail, code = "", start, onUse }) {
  const [draft] = useState(() => draftFor(code, start));
  /** @param {Refusal} refusal */
  const complain = (refusal) => notify(refusalWords(refusal));
  const { sheet, held, hold, advance, change, undo, settled } = useDraft(draft, complain);
  /** @type {ReturnType<typeof useOpenEdit<import("./card-editor.js").CardEdit>>} */
  const [editing, setEditing] = useOpenEdit(`${draft.key}-card`);
  const [error, setError] = useState(/** @type {Refusal | null} */ (null));
  const [fileError, setFileError] = useState(/** @type {Refusal | null} */ (null));
  /** @param {RulesSource} rules */
  const load = (rules) => advance(() => checkRules(rules));
  /** @param {string} name @param {unknown} value */
  function set(name, value) {
    hold(name, value);
    settled().catch((refusal) => (complain(refusal), setError(refusal)));
  }
  /** @param {string} name */
  const rename = (name) => set("name", name);

  async function open() {
    try {
      await (detail ? load(rulesFromLink(detail)) : settled());
      setError(null);
      if (detail) go(`${code}#rules`, true); // So that a reload keeps later changes.
    } catch (caught) {
      const refusal = /** @type {Refusal} */ (caught);
      if (!sheet && !isPassing(refusal))
        await (detail ? settled() : load("classic")).catch(() => {});
      setError({ ...refusal });
    }
  }
  useEffect(() => void (sheet && !detail ? null : open()), [detail]);
  useLayoutEffect(() => setError(null), [sheet]);
  useEffect(() => {
    if (!error || !isPassing(error)) return;
    addEventListener("online", open);
    return () => removeEventListener("online", open);
  }, [error]);

  if (!sheet)
    return html`<${Page} title=${t("editor.title")} back=${code}><${Problem} error=${error} onRetry=${open} /><//>`;

  /** @param {File} file */
  const upload = (file) =>
    advance(() => ask("rule_file", { file })).then((read) => {
      setFileError(null);
      notify(t("editor.opened", { name: rulesName(read) }));
      scrollTo(0, 0); // To the rules, and any warning about them.
    }, setFileError);
  /** @param {string} card */
  const addCard = (card) =>
    change((file) => card in file.cards || setCards(file, [card], "0", 2)).then(
      (next) => groupOf(next, card) && setEditing({ card }),
      complain,
    );
  /** @param {Doubt} doubt */
  const fix = ({ cards = [], effect = "" }) =>
    change((file) => setCards(file, cards, effect)).catch(complain);
  const aboutTotals = sheet.doubts.filter(({ code }) =>
    ["never_passed", "no_forfeit"].includes(code),
  );
  const group = editing && groupOf(sheet, editing.card);
  return html`<${Page} title=${t("editor.title")} back=${code} wide>
      <${Problem} error=${error} onRetry=${open} />
      <${Doubts} doubts=${sheet.doubts.filter((doubt) => !aboutTotals.includes(doubt))} onFix=${fix} />
      <${Endless} rules=${sheet.file} />
      <div class="columns">
        <div>
          <${Panel} title=${rulesName(sheet)}>
            <${RulesPicker} label=${t("editor.start_from")} file=${sheet.file}
              onChoose=${(/** @type {RuleFile} */ file) => load(file).catch(complain)} />
            <${RuleText} label=${t("label.name")} value=${held.name ?? spelledOut(sheet).name ?? ""} most=${60}
              onType=${(/** @type {string} */ name) => hold("name", name)} onChange=${rename} />
            <div class="row">
              <button class="button" aria-disabled=${!undo} onClick=${() => undo && undo().catch(complain)}>${t("score.undo")}</button>
              <a class="button" href="#quiz">${t("quiz.title")}</a>
            </div>
          <//>
          <${Panel} title=${t("editor.cards")}>
            <div class="card-grid">
              ${sheet.groups.map(
                (
                  each,
                ) => html`<${GroupButton} key=${each.cards[0]} group=${each} sheet=${sheet} marked=${each.changed}
                  onClick=${() => setEditing({ card: each.cards[0] })} />`,
              )}
            </div>
            <${Differences} sheet=${sheet} />
            <${NewCard} onAdd=${addCard} />
          <//>
          <${Totals} sheet=${sheet} savedAs=${`${draft.key}-line`} change=${change}><${Doubts} doubts=${aboutTotals} onFix=${fix} /><//>
        </div>
        <div>
          <${Settings} sheet=${{ ...sheet, ...held }} hold=${hold} set=${set} />
          <${Sharing} sheet=${sheet} rules=${settled} onRenamed=${rename}>
            <${FileButton} label=${t("editor.upload")} onFile=${upload} />
            <${Problem} error=${fileError} />
          <//>
          <${KeptRules} onRenamed=${(/** @type {RuleFile} */ old, /** @type {string} */ name) => sameRules(old, sheet.file) && rename(name)} />
        </div>
      </div>
      <${UseRulesButton} rules=${settled} onUse=${onUse} onRenamed=${rename} />
      ${
        group &&
        html`<${CardEditor} group=${group} sheet=${sheet} edit=${editing} onEdit=${setEditing}
          onSave=${(
            /** @type {string[]} */ cards,
            /** @type {string} */ effect,
            /** @type {number=} */ copies,
          ) => change((file) => setCards(file, cards, effect, copies))} />`
      }
    <//>
    <${PrintedSheet} sheet=${sheet} />`;
}
