// A pupil comes in: by tapping their name if it is on the list, or by typing it.

import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { DoorFrame, Listed } from "#protocol";
import { newKey } from "#ui/browser/files";
import { linkTo } from "#ui/browser/route";
import { Problem, TextField } from "#ui/controls/controls";
import { Dialog } from "#ui/controls/dialog";
import { Page } from "#ui/controls/page";
import { onSubmit } from "#ui/dom";
import { Face } from "#ui/faces/face";
import { useAnswer } from "#ui/hooks";
import { t } from "#ui/i18n";
import type { Refusal } from "#ui/refusal";
import { joinGathering, leaveGathering, useGathering } from "#client/gathering";
import { hostOf, ticketTo } from "#client/host";
import { forgetPlace, keepPlace } from "#client/storage/places";
import type { PupilPlace } from "#client/storage/types";
import { ShutOut } from "#game/join/shut-out";
import { LinkDown } from "#game/link-down";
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

function NamePicker({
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

interface JoinClassProps {
  code: string;
  place?: PupilPlace;
  onIn: () => void;
}

export function JoinClass({ code, place, onIn }: JoinClassProps) {
  const [news, setNews] = useState<DoorFrame | null>(null);
  const { shutOut, isDown, retry } = useGathering(ticketTo(code), (frame) => {
    if (frame.type === "door") setNews(frame);
  });
  const [error, setError] = useState<Refusal | null>(null);

  const isAsking = useRef(false);
  const [token] = useState(place?.token);
  const [isSomeoneElse, setSomeoneElse] = useState(false);
  const last = useAnswer(
    async () =>
      token && news ? (await hostOf(code).ask("gathering_door", { code, token })).you : null,
    [news?.door.open, news?.running, error],
  );
  const isGone = shutOut?.code === "room_expired";
  useLayoutEffect(() => {
    if (isGone) forgetPlace("attending", code);
  }, [isGone]);

  /** One key serves this device under any name, so that its answers can follow it. */
  async function comeIn(name: string) {
    if (isAsking.current) return;
    isAsking.current = true;
    const key = place?.key ?? newKey();
    keepPlace("attending", code, { key });
    try {
      const { token } = await joinGathering({ code, name, key, on_page: true });
      keepPlace("attending", code, { token });
      onIn();
    } catch (refusal) {
      setError(refusal as Refusal);
      setSomeoneElse(false);
    }
    isAsking.current = false;
  }
  const giveBack = () =>
    leaveGathering({ code, token: token ?? "", with_answers: false }).then(
      () => setSomeoneElse(true),
      setError,
    );

  if (isGone)
    return (
      <Page title={code}>
        <p class="problem" role="alert">
          {t("desk.gone")}
        </p>
      </Page>
    );
  if (shutOut) return <ShutOut refusal={shutOut} onRetry={retry} />;
  if (!news || (token && !last.current && !last.value && !isSomeoneElse))
    return (
      <Page title={code}>
        <p class="soft" role="status">
          {t("link.connecting")}
        </p>
      </Page>
    );
  const { name, open, people } = news.door;
  const you = !isSomeoneElse && last.value;
  const down = isDown && <LinkDown link="reconnecting" />;
  if (you) {
    return (
      <>
        <div class="on-felt">
          <Page title={name} fills>
            <div class="waiting-pupil">
              <Face of={you.look} />
              <h2>{t("pupil.are_you", { name: you.name })}</h2>
              <Problem error={error} />
              <button class="button primary big" onClick={() => comeIn(you.name)}>
                {t("pupil.i_am", { name: you.name })}
              </button>
              <button class="button" onClick={giveBack}>
                {t("pupil.someone_else")}
              </button>
            </div>
          </Page>
        </div>
        {down}
      </>
    );
  }
  return (
    <>
      <Page title={name} wide={people.length > 8}>
        <Problem error={open && error} />
        {open ? (
          <NamePicker people={people} onChoose={comeIn} />
        ) : (
          <p class="doubt" role="status">
            {t("error.room_locked.class")}
          </p>
        )}
        <a class="button small teachers-way" href={linkTo(`${code}#teach`)}>
          {t("pass.teacher")}
        </a>
      </Page>
      {down}
    </>
  );
}
