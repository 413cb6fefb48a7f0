// For a host that other phones cannot reach: why, and the way to one that they can.
import { Problem, TextField } from "../controls/controls.js";
import { Page } from "../controls/page.js";
import { rulesInLink, useUsualRules } from "../house-rules/library.js";
import { RulesPicker } from "../house-rules/picker.js";
import { t } from "../lib/i18n.js";
import { prefs } from "../lib/prefs.js";
import { told } from "../lib/site.js";
import { html, onSubmit, useState } from "../lib/ui.js";
import { Company, WayLink } from "./start.js";

const AT_HOME = /^(localhost|[\d.]+|\[.*\]|[^.]+|.*\.local)(:\d+)?(\/|$)/i;

/** The address as typed, or a link to one of its tables. @param {string} typed */
function serverAt(typed) {
  const text = typed.trim();
  try {
    const url = new URL(
      text.includes("://") ? text : `${AT_HOME.test(text) ? "http" : "https"}://${text}`,
    );
    if (!/^https?:$/.test(url.protocol) || /\s/.test(text)) return "";
    return url.origin + url.pathname.replace(/\/([B-DF-HJ-NP-TV-XZ]{4,5})?\/?$|$/, "/");
  } catch {
    return "";
  }
}

export default function Friends() {
  const [typed, setTyped] = useState(prefs.value.server || told("server"));
  const [name, setName] = useState(prefs.value.name);
  const { rules, choose } = useUsualRules();
  const [error, setError] = useState(/** @type {Refusal | null} */ (null));

  /** @param {string} screen */
  function handOver(screen) {
    const server = serverAt(typed);
    if (!server) return setError({ code: "bad_server" });
    prefs.set({ name: name.trim(), server: server === told("server") ? "" : server });
    location.assign(`${server}#${screen}`);
  }
  return html`<${Page} title=${t("friends.title")}>
    <${Company} />
    <${WayLink} screen="local" icon="phone" />
    <p>${t("friends.why")} ${t(told("server") ? "friends.ours" : "friends.how")}</p>
    <form class="panel" onSubmit=${onSubmit(() => handOver(`host/${rulesInLink({ name, rules })}`))}>
      <${TextField} label=${t("friends.server")} value=${typed} onInput=${setTyped} inputmode="url"
        autocapitalize="none" spellcheck=${false} maxlength="200" placeholder="192.168.1.20:9999" />
      <${TextField} label=${t("door.name")} value=${name} onInput=${setName} autocomplete="nickname" />
      <${RulesPicker} file=${rules} onChoose=${choose} />
      <${Problem} error=${error} />
      <button class="button primary big">${t("home.host")}</button>
      <button type="button" class="button" onClick=${() => handOver("party")}>${t("home.party")}</button>
      <button type="button" class="button" onClick=${() => handOver("join")}>${t("home.join")}</button>
    </form>
  <//>`;
}
