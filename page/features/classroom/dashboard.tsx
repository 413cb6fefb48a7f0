// The teacher's own screen: the code, the lesson's controls, and her pupils.

import { isSecret } from "#ui/browser/codes";
import { linkTo } from "#ui/browser/route";
import { useWakeLock } from "#ui/browser/wake-lock";
import { ConfirmButton, DialogButton, Icon, Page, SettingsButton, Switch } from "#ui/controls";
import { t } from "#ui/i18n";
import { isHosted } from "#client/host";
import { noteErased } from "#client/hosted";
import { noteDeleted } from "#client/storage/deleted";
import { inLink } from "#client/topics";
import { GuestsObstacle, Letters, NetworkHelp, toType, useSite } from "#game/lobby/invite";
import { StarCount } from "#game/sums/stars";
import { MayBeForgotten, SaveFileButton } from "./class-file";
import { Grid, NeedingHelp } from "./grid";
import { areResultsHidden, Hidden } from "./hidden-results";
import { HomeworkSet, useHomework } from "./homework";
import { DayPassButton, PrivateLink } from "./keys";
import {
  EveryonesLevel,
  isHere,
  LessonChoices,
  LessonClock,
  starsOf,
  StartButton,
  StopButtons,
} from "./lesson";
import { RosterButton } from "./roster";
import { SetHomeworkButton } from "./set-homework";
import { Unclaimed } from "./sittings";
import { forgetClass, topicOf, type InClassroom } from "./state";

function ClassMenu({ room, address }: InClassroom & { address: string }) {
  const { place, open, act, name, has_key } = room;
  const forget = () => forgetClass(place.code);
  async function erase() {
    if (!(await act({ type: "delete_class" }))) return;
    noteErased(place.code);
    noteDeleted([room.identity]);
    forget();
  }
  return (
    <DialogButton icon="menu" label={t("menu.title")}>
      <Switch
        label={t("teacher.open")}
        note={t("teacher.open_note")}
        on={open}
        onChange={(open) => act({ type: "set_open", open })}
      />
      <EveryonesLevel room={room} />
      {has_key && (
        <>
          <DayPassButton room={room} address={address} />
          <PrivateLink room={room} address={address} />
          <SaveFileButton room={room} />
        </>
      )}
      <SettingsButton />
      {!isHosted(place.code) && (
        <ConfirmButton
          label={t("teacher.forget")}
          question={t(has_key ? "teacher.forget_sure" : "pass.forget_sure")}
          onYes={forget}
        />
      )}
      {has_key && (
        <ConfirmButton
          label={t("teacher.delete")}
          question={t("teacher.delete_sure", { name })}
          onYes={erase}
        />
      )}
    </DialogButton>
  );
}

export function Dashboard({ room }: InClassroom) {
  const { name, place, open, lesson, lessons, pupils, isRunning, act } = room;
  const site = useSite();
  const address = site.address;
  useWakeLock();
  const isHidden = areResultsHidden(room);
  const [homework, topic] = [useHomework(room), inLink(topicOf(room))];
  const here = pupils.filter(isHere).length;
  const homeworkSet = !isRunning && !isHidden && (
    <HomeworkSet key="set" room={room} rows={homework.rows} />
  );
  const wayIn = open ? (
    <div class="way-in">
      <p class="soft">{t("teacher.how", { address: toType(linkTo(place.code, address)) })}</p>
      <Letters code={place.code} />
    </div>
  ) : (
    <>
      <p class="soft">{t("teacher.closed")}</p>
      <button class="button primary big" onClick={() => act({ type: "set_open", open: true })}>
        {t("classes.open")}
      </button>
    </>
  );
  return (
    <Page
      title={name}
      back="#class"
      wide
      look="roomy"
      menu={<ClassMenu room={room} address={address} />}
    >
      <div class="dashboard">
        <section class="panel">
          {wayIn}
          <div class="row">
            <a class="button" href={linkTo(`${place.code}#board`)}>
              <Icon name="tv" />
              {t("teacher.board")}
            </a>
            {(lessons > 0 || lesson || homework.rows.length > 0) && (
              <a class="button" href={linkTo(`${place.code}#report`)}>
                <Icon name="chart" />
                {t("report.title")}
              </a>
            )}
          </div>
        </section>
        <section class="panel">
          {isRunning ? (
            <>
              <div class="so-far">
                <LessonClock room={room} />
                <StarCount count={starsOf(pupils)} />
              </div>
              <StopButtons room={room} />
            </>
          ) : (
            <>
              <LessonChoices room={room} />
              <StartButton room={room} />
            </>
          )}
        </section>
      </div>
      {!isRunning && (
        <div class="row without-devices">
          <a class="button" href={linkTo(`${place.code}#play/${topic}`)}>
            <Icon name="cards" />
            {t("teacher.play")}
          </a>
          <SetHomeworkButton room={room} unanswered={homework.unanswered} />
          <a class="button" href={linkTo(`${place.code}#print/${topic}`)}>
            <Icon name="print" />
            {t("teacher.print")}
          </a>
        </div>
      )}
      {open && <GuestsObstacle />}
      {!isRunning && open && <NetworkHelp site={site} />}
      {room.has_key && !isRunning && <MayBeForgotten room={room} />}
      {room.has_key && !isSecret(place.code) && !place.linkKept && !isRunning && (
        <div class="doubt keep-link">
          <p>{t("teacher.keep_link")}</p>
          <PrivateLink room={room} address={address} />
        </div>
      )}
      {isHidden ? (
        <Hidden room={room} />
      ) : (
        <>
          {!isRunning && <Unclaimed room={room} />}
          <NeedingHelp room={room} />
        </>
      )}
      {!here && homeworkSet}
      {isRunning && !here && pupils.length > 0 && <p class="doubt">{t("teacher.asking")}</p>}
      <div class="grid-head">
        <h2>
          {lesson?.over && !here
            ? t("teacher.over")
            : t("teacher.here", { here, all: pupils.length })}
        </h2>
        <RosterButton room={room} />
      </div>
      {!isHidden && <Grid room={room} />}
      {here > 0 && homeworkSet}
    </Page>
  );
}
