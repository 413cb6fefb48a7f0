// A pupil comes in, or says whether they are whoever last used this device.

import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { SummaryFrame } from "#protocol";
import { labelOf } from "#ui/browser/codes";
import { newKey } from "#ui/browser/files";
import { linkTo } from "#ui/browser/route";
import { Page, Problem } from "#ui/controls";
import { Face } from "#ui/faces";
import { useAnswer } from "#ui/hooks";
import { t } from "#ui/i18n";
import type { Refusal } from "#ui/refusal";
import { joinGathering, leaveGathering, useGathering } from "#client/gathering";
import { hostOf, ticketTo } from "#client/host";
import { forgetPlace, keepPlace } from "#client/storage/places";
import type { PupilPlace } from "#client/storage/types";
import { Connecting, LinkDown } from "#game/connection-status";
import { RelayNote } from "#game/join/relay-note";
import { ShutOut } from "#game/join/shut-out";
import { NamePicker } from "./name-picker";

interface JoinClassProps {
  code: string;
  place?: PupilPlace;
  onIn: () => void;
}

export function JoinClass({ code, place, onIn }: JoinClassProps) {
  const [news, setNews] = useState<SummaryFrame | null>(null);
  const { shutOut, isDown, retry } = useGathering(ticketTo(code), (frame) => {
    if (frame.type === "summary") setNews(frame);
  });
  const [error, setError] = useState<Refusal | null>(null);

  const isAsking = useRef(false);
  const [token] = useState(place?.token);
  const [isSomeoneElse, setSomeoneElse] = useState(false);
  const last = useAnswer(async () => {
    if (!token || !news) return null;
    const own = await hostOf(code).ask("describe_gathering", { code, token });
    if (own.kind !== "class") return null;
    if (own.sent_out) onIn(); // It waits there for the teacher.
    return own.you;
  }, [news?.summary.open, news?.running, error]);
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
      <Page title={labelOf(code)}>
        <p class="problem" role="alert">
          {t("teacher.gone")}
        </p>
      </Page>
    );
  if (shutOut) return <ShutOut refusal={shutOut} onRetry={retry} />;
  if (!news || (token && !last.current && !last.value && !isSomeoneElse))
    return <Connecting title={labelOf(code)} />;
  const { name, open, people } = news.summary;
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
        <RelayNote />
      </Page>
      {down}
    </>
  );
}
