// Taking rules away with you: to a table, as a link, as a file, or on paper.

import type { ComponentChildren } from "preact";
import type { Checked, RuleFile, Sheet } from "#protocol";
import { download } from "#ui/browser/files";
import { go } from "#ui/browser/route";
import { CheatSheet } from "#ui/cards";
import { notify, notifyRefusal, Panel, SharedLink } from "#ui/controls";
import { useAnswer } from "#ui/hooks";
import { t } from "#ui/i18n";
import { rulesName } from "#ui/words";
import { describeSite, sharedAddress } from "#client/host";
import { rulesInLink } from "#client/rules/usual";
import { inLink } from "#client/topics";
import { dealAlone } from "#game/solo-game";
import { useKeepRules } from "./kept";

interface UseRulesButtonProps {
  rules: () => Promise<Sheet>;
  onUse?: (file: RuleFile) => void;
  onRenamed?: (name: string) => void;
}

/** `rules` waits for any change still being checked. Without `onUse`, it deals against bots. */
export function UseRulesButton({ rules, onUse, onRenamed }: UseRulesButtonProps) {
  const playAlone = (file: RuleFile) => dealAlone(file).catch(notifyRefusal);
  const [keep, question] = useKeepRules(onUse ?? playAlone, onRenamed);
  const [keepToHost, hostsQuestion] = useKeepRules(() => go("#host"), onRenamed);
  return (
    <div class="foot">
      {!onUse && (
        <button class="button" onClick={() => rules().then(keepToHost, notifyRefusal)}>
          {t("home.host")}
        </button>
      )}
      <button class="button primary big" onClick={() => rules().then(keep, notifyRefusal)}>
        {t("editor.use")}
      </button>
      {question}
      {hostsQuestion}
    </div>
  );
}

function saveFile({ name, toml }: Checked) {
  const stem = name.replace(/[^\p{L}\p{N}]+/gu, "-").replace(/^-|-$/g, "") || "99";
  download(`${stem}.toml`, new Blob([toml], { type: "application/toml" }));
}

const printDeck = ({ file }: Checked) => go(`#print/${inLink({ rules: file })}`);

interface SharePanelProps {
  sheet: Sheet;
  isBehind: boolean;
  rules: () => Promise<Checked>;
  onRenamed: (name: string) => void;
  children: ComponentChildren;
}

export function SharePanel({ sheet, isBehind, rules, onRenamed, children }: SharePanelProps) {
  const { value } = useAnswer(describeSite);
  const [keep, question] = useKeepRules(
    (_, isKept) => isKept && notify(t("editor.kept")),
    onRenamed,
  );
  const linkFor = ({ file }: Sheet) =>
    `${sharedAddress(value?.addresses ?? [])}#rules/${rulesInLink(file)}`;
  return (
    <Panel title={t("editor.share")}>
      <SharedLink
        label={t("editor.link")}
        link={linkFor(sheet)}
        newer={isBehind && (() => rules().then(linkFor))}
      />
      <p class="soft">{t("kept.may_be_lost")}</p>
      <div class="row">
        <button class="button" onClick={() => rules().then(keep, notifyRefusal)}>
          {t("editor.keep")}
        </button>
        <button class="button" onClick={() => rules().then(() => setTimeout(print), notifyRefusal)}>
          {t("editor.print")}
        </button>
        <button class="button" onClick={() => rules().then(printDeck, notifyRefusal)}>
          {t("editor.print_deck")}
        </button>
        <button class="button" onClick={() => rules().then(saveFile, notifyRefusal)}>
          {t("editor.download")}
        </button>
        {children}
      </div>
      {question}
    </Panel>
  );
}

/** Unseen until it is printed, and then alone on the page. */
export const PrintedSheet = ({ sheet }: { sheet: Sheet }) => (
  <div class={`printed ${sheet.groups.length + 2 * sheet.totals.length > 24 ? "dense" : ""}`}>
    <h1>{rulesName(sheet)}</h1>
    <CheatSheet sheet={sheet} />
  </div>
);
