// Joining a table or a party: with a name and a face, or by taking over someone's place.

import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { Page, Panel, Problem } from "#ui/controls";
import { onSubmit } from "#ui/dom";
import { Face, NameAndFace, ownLook, type Character, type Taken } from "#ui/faces";
import { list, t } from "#ui/i18n";
import { prefs } from "#ui/prefs";
import type { Refusal } from "#ui/refusal";
import { useStore } from "#ui/store";
import type { Joiner } from "#client/tables";
import { TakeOverForm } from "./pin-form";
import { RelayNote } from "./relay-note";

interface FormProps {
  taken?: Taken;
  /** Those whose places are being handed to another device. */
  moving?: string[];
  onJoin: (who: Joiner) => Promise<unknown>;
  onRefused?: (refusal: Refusal) => void;
}

export function JoinForm({ taken, moving = [], onJoin, onRefused }: FormProps) {
  const [name, setName] = useState(useStore(prefs).name);
  const [error, setError] = useState<Refusal | null>(null);
  const look = ownLook(taken);
  const takenName = error?.code === "name_taken" && String(error.name).toLowerCase();
  const isMoving = moving.some((other) => other.toLowerCase() === takenName);
  function refused(refusal: Refusal) {
    setError(refusal);
    onRefused?.(refusal);
  }
  return (
    <form class="stack join" onSubmit={onSubmit(() => onJoin({ name, look }).catch(refused))}>
      <NameAndFace
        look={look}
        taken={taken}
        value={name}
        onInput={setName}
        autocomplete="nickname"
        enterkeyhint="go"
      />
      <Problem error={isMoving ? { ...error, code: "name_moving" } : error} />
      {takenName && !isMoving && <p class="soft">{t("join.is_that_you")}</p>}
      <button class="button primary big">{t("join.take_seat")}</button>
    </form>
  );
}

interface Props extends Omit<FormProps, "onRefused"> {
  title: string;
  /** Goes above all else. */
  notice?: ComponentChildren;
  /** Who is there already: some faces, and a line about them. */
  faces: Character[];
  company: string;
  /** Why nobody new can join, if that is so. */
  closed: Refusal | null;
  /** Under the form, and under its panel, while it is open. */
  notes: ComponentChildren;
  links: ComponentChildren;
  /** Asks the host again how things stand. */
  onRetry: () => void;
}

export function JoinScreen(props: Props) {
  const { faces, closed, taken, moving = [], onJoin, onRetry } = props;
  const [isNameTaken, setNameTaken] = useState(false);
  function refused({ code }: Refusal) {
    setNameTaken(code === "name_taken");
    onRetry();
  }
  const takeOver = <TakeOverForm onPin={(pin) => onJoin({ pin })} />;
  return (
    <Page title={props.title}>
      {props.notice}
      {moving.length > 0 && (
        <Panel title={t("join.moving", { names: list(moving, "disjunction") })}>{takeOver}</Panel>
      )}
      <div key="joining" class="panel">
        {faces.length > 0 && (
          <>
            <div class="company on-felt">
              {faces.map((look) => (
                <Face of={look} />
              ))}
            </div>
            <p>{props.company}</p>
          </>
        )}
        {closed ? (
          <>
            <Problem error={closed} />
            <button class="button" onClick={onRetry}>
              {t("control.retry")}
            </button>
          </>
        ) : (
          <>
            <JoinForm taken={taken} moving={moving} onJoin={onJoin} onRefused={refused} />
            {props.notes}
          </>
        )}
      </div>
      {!closed && props.links}
      <RelayNote />
      {!moving.length && (
        <details open={isNameTaken}>
          <summary>{t("join.take_over")}</summary>
          <Panel title={t("join.pin_title")}>{takeOver}</Panel>
        </details>
      )}
    </Page>
  );
}
