// The teacher's side of a class: her link, its news, and which of her screens is showing.

import { useEffect, useLayoutEffect, useState } from "preact/hooks";
import type { PupilRow, TeacherFrame, Teaching } from "#protocol";
import { labelOf } from "#ui/browser/codes";
import { go, linkTo } from "#ui/browser/route";
import { leaveAsTyped } from "#ui/browser/translator";
import { announce, notifyRefusal, Page, Problem } from "#ui/controls";
import { t } from "#ui/i18n";
import { useGathering } from "#client/gathering";
import { hostOf, ticketTo } from "#client/host";
import { keepPlace } from "#client/storage/places";
import { Connecting, LinkDown } from "#game/connection-status";
import { ClassBoard } from "./board";
import { Dashboard } from "./dashboard";
import { areResultsHidden, Hidden } from "./hidden-results";
import { DayPassForm } from "./keys";
import { ClassReport } from "./report";
import { byName, forgetClass, useOwnClasses } from "./state";

const GONE = ["unknown_room", "room_expired"];
const NOT_HERS = ["bad_token", "removed"];

/** `detail` is the token, in her private link. */
export function Teacher({ code, view, detail }: { code: string; view: string; detail: string }) {
  const kept = useOwnClasses().find((each) => each.code === code);
  const linked = view === "teach" && detail;
  const place = linked ? { ...kept, code, token: detail, linkKept: true, until: undefined } : kept;
  const [news, setNews] = useState<(TeacherFrame & { endsAt: number }) | null>(null);
  const { isDown, shutOut, retry } = useGathering(
    place?.token ? ticketTo(code, place.token) : null,
    (frame) => {
      if (frame.type === "teacher") {
        const endsAt = performance.now() + 1000 * (frame.lesson?.seconds_left ?? 0);
        leaveAsTyped([frame.name, ...frame.pupils.map(({ name }) => name)]);
        setNews({ ...frame, pupils: frame.pupils.sort(byName), endsAt });
      } else if (frame.type === "pupils") {
        const fresh = (row: PupilRow) =>
          frame.pupils.find(({ person }) => person === row.person) ?? row;
        setNews((was) => was && { ...was, pupils: was.pupils.map(fresh) });
      }
    },
  );
  // Only a link that works is kept. It then leaves the address bar, which may be on the board.
  useLayoutEffect(() => {
    if (!news || !place || shutOut) return;
    if (linked || news.name !== kept?.name || news.identity !== kept.identity)
      keepPlace("teaching", code, { ...place, name: news.name, identity: news.identity });
    if (linked) go(`${code}#teach`, true);
  }, [Boolean(news), linked]);
  const isRunning = Boolean(news?.lesson && !news.lesson.over);
  useEffect(() => {
    if (news?.lesson?.over) announce(t("teacher.over"));
  }, [isRunning]);

  const isRefused = Boolean(shutOut && NOT_HERS.includes(shutOut.code));
  // The old key is shown out as it is replaced, perhaps before she hears that it has been.
  const nextToken = isRefused && !linked && kept?.nextToken;
  useLayoutEffect(() => {
    if (nextToken)
      keepPlace("teaching", code, { token: nextToken, nextToken: undefined, linkKept: false });
  }, [nextToken]);

  if (shutOut && GONE.includes(shutOut.code)) {
    return (
      <Page title={t("classes.title")} back="#class">
        <p class="problem">{t("teacher.gone")}</p>
        <button class="button" onClick={() => forgetClass(code)}>
          {t("classes.yours")}
        </button>
      </Page>
    );
  }
  if (!place || (isRefused && !nextToken)) {
    return (
      <Page title={t("classes.title")} back="#class">
        <p class="problem">{t("teacher.needs_link")}</p>
        <DayPassForm code={code} onIn={() => go(`${code}#teach`, true)} />
        <a class="button" href={linkTo(code)}>
          {t("teacher.as_pupil")}
        </a>
        {kept && !linked && (
          <button class="button" onClick={() => forgetClass(code)}>
            {t("teacher.forget")}
          </button>
        )}
      </Page>
    );
  }
  if (shutOut && !isRefused)
    return (
      <Page title={t("classes.title")} back="#class">
        <Problem error={shutOut} onRetry={retry} />
      </Page>
    );
  if (!news) return <Connecting title={kept?.name ?? labelOf(code)} back="#class" />;

  const act = (command: Teaching) =>
    hostOf(code).ask("teach", { code, token: place.token, command }).catch(notifyRefusal);
  const room = { ...news, place, isRunning, act };
  if (view === "report" && areResultsHidden(room))
    return (
      <Page title={t("report.title")} back={`${code}#teach`}>
        <Hidden room={room} />
      </Page>
    );
  const Screen = view === "board" ? ClassBoard : view === "report" ? ClassReport : Dashboard;
  return (
    <>
      <Screen room={room} detail={detail} />
      {isDown && <LinkDown link="reconnecting" />}
    </>
  );
}
