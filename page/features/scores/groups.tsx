// Each group: one tap to its table, and its name.

import { useState } from "preact/hooks";
import { DialogButton, Problem, TextField, Way } from "#ui/controls";
import { onSubmit } from "#ui/dom";
import { useAction } from "#ui/hooks";
import { list, t } from "#ui/i18n";
import { rulesName } from "#ui/words";
import type { SavedGame } from "#client/history/games";
import { latestOf, nameAt, type Group } from "#client/scores/groups";
import { note } from "#client/scores/results";
import { playAgain } from "./play-again";

const [NAMES_SHOWN, NAME_LENGTH] = [4, 60];

export function groupName({ name, people }: Group) {
  const more = people.length - NAMES_SHOWN + 1;
  const some = [...people.slice(0, NAMES_SHOWN - 1), t("family.others", { count: more })];
  return name || list(more > 1 ? some : people);
}

function Naming({ group, onDone }: { group: Group; onDone: () => void }) {
  const [name, setName] = useState(group.name);
  function keep() {
    // Either game may yet be deleted.
    for (const id of [group.id, latestOf(group).id]) note(nameAt(id), name.trim());
    onDone();
  }
  return (
    <form class="stack" onSubmit={onSubmit(keep)}>
      <p>{list(group.people)}</p>
      <TextField
        label={t("family.its_name")}
        value={name}
        onInput={setName}
        maxLength={NAME_LENGTH}
      />
      <button class="button primary">{t("editor.done")}</button>
    </form>
  );
}

interface Props {
  groups: Group[];
  games: SavedGame[];
  look?: string;
}

export function Groups({ groups, games, look = "" }: Props) {
  const { run, error } = useAction((group: Group) => playAgain(group, games));
  function row(group: Group) {
    const [{ rules, kind }, name] = [latestOf(group), groupName(group)];
    const how = [
      kind !== "table" && t(`history.kind.${kind}`),
      rulesName({ name: rules, base: rules }),
    ];
    return (
      <li key={group.id}>
        <button class={`button way ${look}`} onClick={() => run(group)}>
          <Way
            icon="play"
            name={t("family.again", { name })}
            line={how.filter(Boolean).join(" · ")}
          />
        </button>
        <DialogButton icon="edit" label={t("family.rename", { name })}>
          {(close) => <Naming group={group} onDone={close} />}
        </DialogButton>
      </li>
    );
  }
  return (
    <>
      <ul class="stack family-groups">{groups.map(row)}</ul>
      <Problem error={error} />
    </>
  );
}
