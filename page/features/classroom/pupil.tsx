// A pupil's device, which follows the class from table to table by itself.

import type { ComponentChildren } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import type { PupilFrame } from "#protocol";
import { labelOf } from "#ui/browser/codes";
import { useWakeLock } from "#ui/browser/wake-lock";
import { DialogButton, notifyRefusal, Page } from "#ui/controls";
import { Face } from "#ui/faces";
import { useTimeout } from "#ui/hooks";
import { t } from "#ui/i18n";
import { leaveGathering, useGathering } from "#client/gathering";
import { ticketTo } from "#client/host";
import { PLACE_IS_LOST } from "#client/session/session";
import { isInGame } from "#client/session/state";
import { usePlace } from "#client/storage/places";
import { useInThisTab } from "#client/storage/this-tab";
import type { Ticket } from "#client/transport";
import { Connecting, LinkDown, useLinkWords } from "#game/connection-status";
import { ShutOut } from "#game/join/shut-out";
import { Ending } from "#game/results/ending";
import { SessionContext, useTable } from "#game/session";
import { Scores } from "#game/sums/at-the-table";
import { StarCount } from "#game/sums/stars";
import { Table } from "#game/table/table";
import { JoinClass } from "./join";

const RESEATING_MS = 500;

interface WaitingProps {
  me: PupilFrame;
  words: string;
  children?: ComponentChildren;
}

const Waiting = ({ me, words, children }: WaitingProps) => (
  <div class="on-felt">
    <Page title={me.class_name} fills>
      <div class="waiting-pupil">
        <Face of={me.look} mood={me.count ? "clap" : "calm"} />
        <h2>
          <bdi translate={false}>{me.name}</bdi>
        </h2>
        {me.count && <StarCount count={me.count.right} />}
        <p role="status">{words}</p>
        {children}
      </div>
    </Page>
  </div>
);

interface AtTableProps {
  me: PupilFrame;
  ticket: Ticket;
  children: ComponentChildren;
}

function AtTable({ me, ticket, children }: AtTableProps) {
  const { session, state, reopen } = useTable(ticket);
  const { shutOut } = state;
  // Whoever loses a seat may be given another at the same table.
  useTimeout(reopen, shutOut !== null && PLACE_IS_LOST.includes(shutOut.code) && RESEATING_MS, [
    shutOut,
  ]);
  if (shutOut?.code === "replaced") return <ShutOut refusal={shutOut} onRetry={reopen} />;
  if (me.paused) return <Waiting me={me} words={t("pupil.paused")} />;
  if (shutOut || !isInGame(state)) return <Waiting me={me} words={t("pupil.dealing")} />;
  return (
    <SessionContext.Provider value={session}>
      {state.phase === "playing" ? (
        <Table state={state} heading={me.name}>
          {children}
        </Table>
      ) : (
        <div class="on-felt">
          <Page title={me.name} wide fills>
            <Ending state={state} />
            <div class="afterwards">
              <Scores state={state} />
            </div>
            <div class="foot">
              <p class="waiting" role="status">
                {t("pupil.next_game")}
              </p>
            </div>
          </Page>
        </div>
      )}
      <LinkDown link={state.link} />
    </SessionContext.Provider>
  );
}

/**
 * In a lesson it is most likely a wrong name, and after one the next child. Either can say
 * otherwise.
 */
function NotMe({
  me: { name, table, count },
  onLeave,
}: {
  me: PupilFrame;
  onLeave: (withAnswers: boolean) => void;
}) {
  const isPlaying = Boolean(table);
  const question = (close: () => void) => (
    <>
      <p>{t(isPlaying ? "pupil.not_me_playing" : "pupil.not_me_sure")}</p>
      <div class="row">
        <button class="button" onClick={close}>
          {t("control.cancel")}
        </button>
        <button class="button primary" onClick={() => onLeave(!count)}>
          {t("control.confirm")}
        </button>
      </div>
      {(isPlaying || count) && (
        <button class="button small" onClick={() => onLeave(!isPlaying)}>
          {t(isPlaying ? "pupil.theirs" : "pupil.mine", { name })}
        </button>
      )}
    </>
  );
  return (
    <DialogButton look="small" label={t("pupil.not_me", { name })}>
      {question}
    </DialogButton>
  );
}

function PupilScreen({ code, token, onOut }: { code: string; token: string; onOut: () => void }) {
  const [me, setMe] = useState<PupilFrame | null>(null);
  const ticket = ticketTo(code, token);
  const { shutOut, isDown, retry } = useGathering(ticket, (frame) => {
    if (frame.type === "pupil") setMe(frame);
  });
  const isLost = shutOut && [...PLACE_IS_LOST, "room_expired"].includes(shutOut.code);
  const isOut = isLost || (me && !me.here && !me.count && !me.sent_out);
  useLayoutEffect(() => {
    if (isOut) onOut();
  }, [isOut]);
  const downWords = useLinkWords("reconnecting");
  useWakeLock();

  if (shutOut && !isLost) return <ShutOut refusal={shutOut} onRetry={retry} />;
  if (!me || isOut) return <Connecting title={labelOf(code)} />;
  if (me.sent_out) return <Waiting me={me} words={t("pupil.sent_out")} />;
  /** The class then shows this page out. */
  const giveBack = (with_answers: boolean) =>
    leaveGathering({ code, token, with_answers }).catch(notifyRefusal);
  const notMe = <NotMe me={me} onLeave={giveBack} />;
  if (me.table)
    return (
      <AtTable key={me.table} me={me} ticket={{ ...ticket, code: me.table }}>
        {notMe}
      </AtTable>
    );
  const words = me.count ? "pupil.done" : me.paused ? "pupil.paused" : "pupil.wait";
  return (
    <Waiting me={me} words={isDown ? downWords : t(words)}>
      {notMe}
    </Waiting>
  );
}

/** A device is shared, so each new tab asks who is there, and so does each lesson. */
export function InClass({ code }: { code: string }) {
  const place = usePlace("attending", code);
  const [isIn, setIn] = useInThisTab(`sitting ${code}`);
  if (!isIn || !place?.token)
    return <JoinClass code={code} place={place} onIn={() => setIn(true)} />;
  return <PupilScreen code={code} token={place.token} onOut={() => setIn(false)} />;
}
