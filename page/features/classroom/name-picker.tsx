// A pupil taps their name if it is on the list, or types it.

import { useState } from "preact/hooks";
import type { Listed } from "#protocol";
import { Dialog, TextField } from "#ui/controls";
import { onSubmit } from "#ui/dom";
import { Face } from "#ui/faces";
import { t } from "#ui/i18n";
import { byName } from "./state";

const SAME_START = 3;

const letters = (name: string) =>
  name
    .normalize("NFD")
    .replace(/[^\p{L}\d]/gu, "")
    .toLowerCase();

/** Free names that a child may have meant: "Mia K" for "Mia", and "Chloé" for "Chloey". */
function nearTo(typed: string, people: Listed[]) {
  const own = letters(typed);
  if (!own || people.some(({ name }) => letters(name) === own)) return [];
  const isNear = (other: string) =>
    other.startsWith(own.slice(0, SAME_START)) || (other && own.startsWith(other));
  return people.filter(({ name, taken }) => !taken && isNear(letters(name)));
}

const Names = ({ people, onTap }: { people: Listed[]; onTap: (name: string) => unknown }) => (
  <div class="names">
    {[...people].sort(byName).map(({ name, look, taken }) => (
      <button key={name} class="button" disabled={taken} onClick={() => onTap(name)}>
        <Face of={look} />
        <bdi translate={false}>{name}</bdi>
      </button>
    ))}
  </div>
);

export function NamePicker({
  people,
  onChoose,
}: {
  people: Listed[];
  onChoose: (name: string) => unknown;
}) {
  const [typed, setTyped] = useState("");
  const [isUnsure, setUnsure] = useState(false);
  const [name, isListed] = [typed.trim(), people.some(({ taken }) => !taken)];
  const near = nearTo(name, people);
  const choose = (name: string) => {
    setUnsure(false);
    return onChoose(name);
  };
  // A name that is taken keeps its place, or the others would move under a finger.
  return (
    <>
      {isListed && (
        <>
          <h2>{t("pupil.tap_name")}</h2>
          <Names people={people} onTap={choose} />
        </>
      )}
      <form
        class="panel own-name-form"
        onSubmit={onSubmit(() => (near.length ? setUnsure(true) : choose(name)))}
      >
        <TextField
          label={t(isListed ? "pupil.or_type" : "pupil.type")}
          value={typed}
          onInput={setTyped}
          enterkeyhint="go"
        />
        <button class={isListed ? "button" : "button primary big"}>{t("pupil.join")}</button>
      </form>
      {isUnsure && (
        <Dialog title={t("pupil.near")} onClose={() => setUnsure(false)}>
          <Names people={near} onTap={choose} />
          <button class="button" onClick={() => choose(name)}>
            {t("pupil.new", { name })}
          </button>
        </Dialog>
      )}
    </>
  );
}
