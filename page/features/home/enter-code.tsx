import { useState } from "preact/hooks";
import { codeIn } from "#ui/browser/codes";
import { go } from "#ui/browser/route";
import { BASE } from "#ui/browser/site";
import { Page, Problem, TextField } from "#ui/controls";
import { onSubmit } from "#ui/dom";
import { t } from "#ui/i18n";
import type { Refusal } from "#ui/refusal";
import { hostOf } from "#client/host";

/** `lost` is for an address with nothing at it. */
export function EnterCode({ lost }: { lost?: boolean }) {
  const [typed, setTyped] = useState("");
  const [error, setError] = useState<Refusal | null>(null);
  function find() {
    const code = codeIn(typed);
    if (code)
      hostOf(code)
        .ask("knock", { code })
        .then(() => go(code), setError);
    else setError({ code: "bad_code" });
  }
  return (
    <Page title={t(lost ? "join.lost" : "home.join")} back={lost ? "" : "#friends"}>
      {lost && <p>{t("join.lost_help")}</p>}
      <form class="panel" onSubmit={onSubmit(find)}>
        <TextField
          label={t("join.code")}
          value={typed}
          onInput={setTyped}
          class="code"
          autocapitalize="characters"
          autocorrect="off"
          spellcheck={false}
          enterkeyhint="go"
        />
        <p class="soft">{t("join.help")}</p>
        <Problem error={error} />
        <button class="button primary big">{t("join.find")}</button>
      </form>
      {lost && (
        <a class="button" href={BASE}>
          {t("control.home")}
        </a>
      )}
    </Page>
  );
}
