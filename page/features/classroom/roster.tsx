// A pasted register. The teacher sees how it was read, and can mend it, before any of it is kept.

import { useState } from "preact/hooks";
import type { Reading } from "#protocol";
import { DialogButton, Problem, Radios } from "#ui/controls";
import { useAnswer, useTimeout } from "#ui/hooks";
import { list, t } from "#ui/i18n";
import { query } from "#client/host";
import { compare, NEW, type Question } from "./namesakes";
import { Readings } from "./readings";
import type { Classroom, InClassroom } from "./state";

const TYPING_MS = 250;

interface Draft {
  pasted: string;
  reading?: Reading;
  edited?: string;
  answers?: Record<string, string>;
}

interface Props {
  room: Classroom;
  draft: Draft;
  setDraft: (draft: Draft) => void;
  done: () => void;
}

interface LinesProps {
  label: string;
  rows: number;
  value: string;
  onInput: (text: string) => void;
}

const Lines = ({ label, rows, value, onInput }: LinesProps) => (
  <label class="field">
    <span>{label}</span>
    <textarea
      rows={rows}
      dir="auto"
      spellcheck={false}
      value={value}
      onInput={(event) => onInput(event.currentTarget.value)}
    />
  </label>
);

/** `text` has a name on each line. */
function Review({ room, draft, setDraft, done, text }: Props & { text: string }) {
  const names = text
    .split("\n")
    .map((line) => line.trim())
    .filter(Boolean);
  const { known, added, renamed, questions } = compare(names, room.pupils, draft.answers ?? {});
  const isReady = names.length > 0 && questions.every(({ answer }) => answer);
  async function add() {
    if (!isReady) return;
    for (const rename of renamed) if (!(await room.act({ type: "rename", ...rename }))) return;
    if (await room.act({ type: "enrol", names: added })) done();
  }
  const ask = ({ id, name, alike, answer }: Question) => (
    <div key={id} class="doubt">
      <Radios
        label={t("register.who", { name })}
        value={answer}
        options={[
          ...alike.map((each) => [each, t("register.same", { name: each })] as const),
          [NEW, t("register.another")],
        ]}
        onChange={(chosen) => setDraft({ ...draft, answers: { ...draft.answers, [id]: chosen } })}
      />
    </div>
  );
  return (
    <>
      <Lines
        label={t("register.list")}
        rows={Math.min(8, text.split("\n").length + 1)}
        value={text}
        onInput={(edited) => setDraft({ ...draft, edited })}
      />
      {known.length > 0 && <p class="soft">{t("register.known", { names: list(known) })}</p>}
      {questions.map(ask)}
      <p role="status">
        {isReady
          ? t("register.read", { count: added.length })
          : names.length > 0 && t("register.answer")}
      </p>
      {isReady && (
        <ul class="read-names" translate={false}>
          {added.map((name) => (
            <li>
              <bdi>{name}</bdi>
            </li>
          ))}
        </ul>
      )}
      <button class="button primary" aria-disabled={!isReady} onClick={add}>
        {t("register.add")}
      </button>
    </>
  );
}

function Roster(props: Props) {
  const { draft, setDraft } = props;
  const { pasted } = draft;
  const [settled, setSettled] = useState(pasted);
  useTimeout(() => setSettled(pasted), TYPING_MS, [pasted]);
  const read = async () => (settled.trim() ? query("register", { text: settled }) : null);
  const { value, error, current, retry } = useAnswer(read, settled);
  const register = current && !error && settled === pasted ? value : null;
  const reading = draft.reading ?? (register?.sure ? register.readings[0] : undefined);
  const text = draft.edited ?? reading?.names.join("\n");
  return (
    <>
      <Lines
        label={t("register.paste")}
        rows={4}
        value={pasted}
        onInput={(pasted) => setDraft({ pasted })}
      />
      <Problem error={error} onRetry={retry} />
      {register ? (
        <Readings
          register={register}
          chosen={reading}
          onChoose={(reading) => setDraft({ pasted, reading })}
        />
      ) : (
        <p class="soft">{t("register.help")}</p>
      )}
      {text !== undefined && <Review {...props} text={text} />}
    </>
  );
}

/** The draft outlasts the dialog, which a stray tap can close. */
export function RosterButton({ room }: InClassroom) {
  const [draft, setDraft] = useState<Draft>({ pasted: "" });
  return (
    <DialogButton label={t("register.title")} look="small">
      {(close) => (
        <Roster
          room={room}
          draft={draft}
          setDraft={setDraft}
          done={() => {
            close();
            setDraft({ pasted: "" });
          }}
        />
      )}
    </DialogButton>
  );
}
