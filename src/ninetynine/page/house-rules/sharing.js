// Taking rules away with you: to a table, as a link, as a file, or on paper.
import { can, sharedAddress, site } from "../host/host.js";
import { download } from "../lib/files.js";
import { t } from "../lib/i18n.js";
import { go } from "../lib/route.js";
import { useAnswer } from "../lib/store.js";
import { html } from "../lib/ui.js";
import { Panel } from "../controls/controls.js";
import { SharedLink } from "../controls/link.js";
import { notify } from "../controls/notices.js";
import { CheatSheet } from "../cards/sheet.js";
import { refusalWords } from "../words/refusals.js";
import { rulesName } from "../words/rules.js";
import { useKeeping } from "./kept.js";
import { rulesInLink } from "./library.js";

/** @param {Refusal} refusal */
const complain = (refusal) => notify(refusalWords(refusal));

/**
 * @param {{rules: () => Promise<Sheet>, onUse?: (file: RuleFile) => void, onRenamed?: (name: string) => void}} props
 *   `rules` waits for any change still being checked. Without `onUse`, it leads to a new table.
 */
export function UseRulesButton({
  rules,
  onUse = () => go(can.invite ? "#host" : "#local"),
  onRenamed,
}) {
  const [keep, question] = useKeeping(onUse, onRenamed);
  return html`<div class="foot">
    <button class="button primary big" onClick=${() => rules().then(keep, complain)}>${t("editor.use")}</button>
    ${question}
  </div>`;
}

/** @param {Checked} sheet */
function saveFile({ name, toml }) {
  const stem = name.replace(/[^\p{L}\p{N}]+/gu, "-").replace(/^-|-$/g, "") || "99";
  download(`${stem}.toml`, new Blob([toml], { type: "application/toml" }));
}

/** @param {{sheet: Sheet, rules: () => Promise<Checked>, onRenamed: (name: string) => void, children: Children}} props */
export function Sharing({ sheet, rules, onRenamed, children }) {
  const { value } = useAnswer(site, null);
  const [keep, question] = useKeeping((_, isKept) => isKept && notify(t("editor.kept")), onRenamed);
  const link = `${sharedAddress(value?.addresses ?? [])}#rules/${rulesInLink(sheet.file)}`;
  return html`<${Panel} title=${t("editor.share")}>
    <${SharedLink} label=${t("editor.link")} link=${link} />
    <p class="soft">${t("kept.may_be_lost")}</p>
    <div class="row">
      <button class="button" onClick=${() => rules().then(keep, complain)}>${t("editor.keep")}</button>
      <button class="button" onClick=${() => rules().then(() => setTimeout(print), complain)}>${t("editor.print")}</button>
      <button class="button" onClick=${() => rules().then(saveFile, complain)}>${t("editor.download")}</button>
      ${children}
    </div>
    ${question}
  <//>`;
}

/** Unseen until it is printed, and then alone on the page. @param {{sheet: Sheet}} props */
export const PrintedSheet = ({ sheet }) =>
  html`<div class="printed ${sheet.groups.length + 2 * sheet.totals.length > 24 ? "dense" : ""}">
    <h1>${rulesName(sheet)}</h1>
    <${CheatSheet} sheet=${sheet} />
  </div>`;
