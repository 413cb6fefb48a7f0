// From the app to a server, for a network that keeps phones apart.

import { useState } from "preact/hooks";
import { meta } from "#ui/browser/site";
import { Page, Problem, TextField } from "#ui/controls";
import { onSubmit } from "#ui/dom";
import { t } from "#ui/i18n";
import { prefs } from "#ui/prefs";
import type { Refusal } from "#ui/refusal";
import { rulesInLink, useUsualRules } from "#client/rules/usual";
import { RulesPicker } from "#game/rules-picker";

const AT_HOME = /^(localhost|[\d.]+|\[.*\]|[^.]+|.*\.local)(:\d+)?(\/|$)/i;

/** The address as typed, or a link to one of its tables. */
function serverAt(typed: string) {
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

export function OtherServer() {
  const [typed, setTyped] = useState(prefs.value.server || meta("server"));
  const [name, setName] = useState(prefs.value.name);
  const { rules, choose } = useUsualRules();
  const [error, setError] = useState<Refusal | null>(null);

  function handOver(screen: string) {
    const server = serverAt(typed);
    if (!server) return setError({ code: "bad_server" });
    prefs.set({ name: name.trim(), server: server === meta("server") ? "" : server });
    location.assign(`${server}#${screen}`);
  }
  return (
    <Page title={t("friends.use_server")} back="#friends">
      <p>
        {t("friends.why")} {t(meta("server") ? "friends.ours" : "friends.how")}
      </p>
      <form
        class="panel"
        onSubmit={onSubmit(() => handOver(`host/${rulesInLink({ name, rules })}`))}
      >
        <TextField
          label={t("friends.server")}
          value={typed}
          onInput={setTyped}
          inputMode="url"
          autocapitalize="none"
          spellcheck={false}
          maxLength={200}
          placeholder="192.168.1.20:9999"
        />
        <TextField label={t("join.name")} value={name} onInput={setName} autocomplete="nickname" />
        <RulesPicker file={rules} onChoose={choose} />
        <Problem error={error} />
        <button class="button primary big">{t("home.host")}</button>
        <button type="button" class="button" onClick={() => handOver("party")}>
          {t("home.party")}
        </button>
        <button type="button" class="button" onClick={() => handOver("join")}>
          {t("home.join")}
        </button>
      </form>
    </Page>
  );
}
