import { useState } from "preact/hooks";
import { labelOf, written } from "#ui/browser/codes";
import { go, linkTo } from "#ui/browser/route";
import { Page, Panel, Problem, Select, TextField, Way } from "#ui/controls";
import { onSubmit } from "#ui/dom";
import { useAction } from "#ui/hooks";
import { t } from "#ui/i18n";
import { levelOptions } from "#ui/words";
import { openShared, sharesByRelay } from "#client/host";
import { keepPlace } from "#client/storage/places";
import { RelayNote } from "#game/join/relay-note";
import { keptHereWords, OpenFileButton } from "./class-file";
import { useOwnClasses } from "./state";

export function NewClass() {
  const taught = useOwnClasses();
  const [typed, setName] = useState("");
  const name = typed.trim() || t("classes.usual_name");
  const [level, setLevel] = useState(2);
  const {
    run: open,
    busy,
    error,
  } = useAction(async () => {
    const { code, token } = await openShared(
      "new_gathering",
      { name, level, kind: "class" },
      { kind: "class", name: "" },
    );
    keepPlace("teaching", code, { token, name });
    go(`${code}#teach`, true);
  });
  return (
    <Page title={t("classes.title")} back="#sums">
      {taught.length > 0 && (
        <Panel title={t("classes.yours")}>
          {taught.map(({ code, name }) => (
            <a key={code} class="button way" href={linkTo(`${code}#teach`)}>
              <Way icon="learn" name={name ?? labelOf(code)} line={written(code)} end="next" />
            </a>
          ))}
        </Panel>
      )}
      <form class="panel" onSubmit={onSubmit(open)}>
        <h2>{t("classes.new")}</h2>
        <p class="soft">{t("classes.intro")}</p>
        <TextField label={t("classes.name")} value={typed} onInput={setName} enterkeyhint="go" />
        <Select
          label={t("classes.level")}
          value={level}
          options={levelOptions()}
          onChange={setLevel}
        />
        <p class="soft">
          {t(`levels.about.${level}`)} {t("classes.level_note")}
        </p>
        {sharesByRelay() && <p class="doubt">{keptHereWords()}</p>}
        <Problem error={error} />
        <button class="button primary big" aria-busy={busy}>
          {t("classes.open")}
        </button>
      </form>
      <OpenFileButton />
      <RelayNote />
    </Page>
  );
}
