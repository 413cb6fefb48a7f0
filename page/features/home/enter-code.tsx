import { useState } from "preact/hooks";
import { codeIn, isSecret } from "#ui/browser/codes";
import { go } from "#ui/browser/route";
import { BASE, IS_STATIC } from "#ui/browser/site";
import { Page, Problem, TextField } from "#ui/controls";
import { onSubmit } from "#ui/dom";
import { t } from "#ui/i18n";
import type { Refusal } from "#ui/refusal";
import { hostOf } from "#client/host";
import { RelayNote } from "#game/join/relay-note";

/** `lost` is for an address with nothing at it. */
export function EnterCode({ lost }: { lost?: boolean }) {
  const [typed, setTyped] = useState("");
  const [error, setError] = useState<Refusal | null>(null);
  function find() {
    const code = codeIn(typed);
    if (!code || (IS_STATIC && !isSecret(code)))
      return setError({ code: "bad_code", reason: IS_STATIC ? "app" : undefined });
    // Looking for a device takes a while, and has a screen of its own.
    if (isSecret(code))
      return IS_STATIC ? go(code) : setError({ code: "bad_code", reason: "server" });
    hostOf(code)
      .ask("knock", { code })
      .then(() => go(code), setError);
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
      <RelayNote />
      {lost && (
        <a class="button" href={BASE}>
          {t("control.home")}
        </a>
      )}
    </Page>
  );
}
