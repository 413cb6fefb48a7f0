import { useLayoutEffect, useState } from "preact/hooks";
import type { RuleFile } from "#protocol";
import { go } from "#ui/browser/route";
import { Page, Problem, Switch } from "#ui/controls";
import { onSubmit } from "#ui/dom";
import { NameAndFace, ownLook } from "#ui/faces";
import { useAction } from "#ui/hooks";
import { t } from "#ui/i18n";
import { prefs } from "#ui/prefs";
import { useStore } from "#ui/store";
import { rulesFromLink, useUsualRules } from "#client/rules/usual";
import { canPersist } from "#client/storage/saved";
import { createRoom } from "#client/tables";
import { RelayNote } from "#game/join/relay-note";
import { RulesPicker } from "#game/rules-picker";

/** A link that is cut short hands over nothing. */
function handedOver(detail: string): { name?: string; rules?: RuleFile } {
  try {
    const { name, rules } = rulesFromLink(detail) as { name?: string; rules?: RuleFile };
    const isFile =
      typeof rules?.base === "string" && ["string", "undefined"].includes(typeof rules.name);
    return { name: String(name ?? ""), rules: isFile ? rules : undefined };
  } catch {
    return {};
  }
}

/** `detail` is the name and rules handed over by the static app. */
export function Host({ detail }: { detail: string }) {
  const [handed] = useState(() => handedOver(detail));
  const [name, setName] = useState(handed.name || prefs.value.name);
  useStore(prefs);
  const [play, setPlay] = useState(true);
  const { rules, choose } = useUsualRules();
  useLayoutEffect(() => {
    if (handed.rules) choose(handed.rules);
  }, []);
  const { run: open, error } = useAction(async () => {
    const code = await createRoom({
      name: play ? name : name.trim() || t("host.default_name"),
      play,
      rules,
    });
    if (play) prefs.set({ name: name.trim() });
    go(code, true);
  });

  return (
    <Page title={t("home.host")} back="#friends">
      <form class="panel" onSubmit={onSubmit(open)}>
        <p class="soft">{t("host.help")}</p>
        <NameAndFace
          look={ownLook()}
          value={name}
          onInput={setName}
          autocomplete="nickname"
          enterkeyhint="go"
        />
        <RulesPicker file={rules} onChoose={choose} />
        <Switch
          label={t("lobby.playing")}
          note={t("host.playing_note")}
          on={play}
          onChange={setPlay}
        />
        <Problem error={error} />
        <button class="button primary big">{t("host.open")}</button>
        {!canPersist() && <p class="doubt">{t("join.forgetful")}</p>}
      </form>
      <RelayNote />
    </Page>
  );
}
