import { useRef, useState } from "preact/hooks";
import type { Founded } from "#protocol";
import { labelOf } from "#ui/browser/codes";
import { go, linkTo } from "#ui/browser/route";
import { Page, Problem, Switch, Way } from "#ui/controls";
import { onSubmit } from "#ui/dom";
import { NameAndFace, ownLook } from "#ui/faces";
import { t } from "#ui/i18n";
import { prefs } from "#ui/prefs";
import type { Refusal } from "#ui/refusal";
import { useStore } from "#ui/store";
import { openShared } from "#client/host";
import { keepPlace } from "#client/storage/places";
import { canPersist, useSaved } from "#client/storage/saved";
import { FriendlyFaces } from "#game/friendly-faces";
import { RelayNote } from "#game/join/relay-note";
import { joinParty } from "./join";

const LASTS_MS = 7 * 24 * 3600 * 1000;

export function NewParty() {
  const recent = useSaved("parties")[0].filter(({ at = 0 }) => Date.now() - at < LASTS_MS);
  const [name, setName] = useState(useStore(prefs).name);
  const [plays, setPlays] = useState(true);
  const [error, setError] = useState<Refusal | null>(null);
  const opening = useRef<Promise<Founded> | null>(null);
  async function open() {
    // One party, however often the button is tapped, or the name has to be mended.
    opening.current ??= openShared(
      "new_gathering",
      { name: t("party.title"), kind: "party" },
      { kind: "party", name: plays ? name.trim() : "" },
    );
    try {
      const { code, token } = await opening.current;
      keepPlace("parties", code, { host: token });
      if (plays) await joinParty(code, { name, look: ownLook() });
      keepPlace("parties", code, { at: Date.now() });
      go(code, true);
    } catch (refusal) {
      opening.current.catch(() => (opening.current = null));
      setError(refusal as Refusal);
    }
  }
  return (
    <Page title={t("party.title")} back="#friends">
      <FriendlyFaces />
      <form class="panel" onSubmit={onSubmit(open)}>
        <p>{t("party.intro")}</p>
        <Switch
          label={t("lobby.playing")}
          note={t("party.playing_note")}
          on={plays}
          onChange={setPlays}
        />
        {plays && (
          <NameAndFace
            look={ownLook()}
            value={name}
            onInput={setName}
            autocomplete="nickname"
            enterkeyhint="go"
          />
        )}
        <Problem error={error} />
        <button class="button primary big">{t("party.open")}</button>
        {!canPersist() && <p class="doubt">{t("join.forgetful")}</p>}
      </form>
      <RelayNote />
      {recent.map(({ code }) => (
        <a key={code} class="button way" href={linkTo(code)}>
          <Way icon="friends" name={t("party.return", { code: labelOf(code) })} end="next" />
        </a>
      ))}
    </Page>
  );
}
