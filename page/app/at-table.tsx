// Inside a room: whichever screen it is at, or the one that the address names.

import { useEffect, useLayoutEffect } from "preact/hooks";
import type { RuleFile } from "#protocol";
import { endDetour } from "#ui/browser/history";
import { go } from "#ui/browser/route";
import { BASE } from "#ui/browser/site";
import { useWakeLock } from "#ui/browser/wake-lock";
import { announce } from "#ui/controls";
import { t } from "#ui/i18n";
import { isInGame, isInRoom, type InRoom } from "#client/session/state";
import { isOpenToOthers } from "#client/tables";
import type { Ticket } from "#client/transport";
import { Connecting, useLinkWords } from "#game/connection-status";
import { PinDialog } from "#game/join/hand-over";
import { ShutOut } from "#game/join/shut-out";
import { isHost, tableTitle } from "#game/people";
import { SessionContext, useSession, useTable } from "#game/session";
import { Table } from "#game/table/table";
import { Lobby } from "#features/lobby/lobby";
import { Results } from "#features/results/results";
import { Television } from "#features/television/television";
import { LAZY } from "./lazy";
import { NextStep } from "./next-step";

interface Props {
  ticket: Ticket;
  screen: string;
  detail: string;
  /** Starts again from whatever ticket this device has by then. */
  onRetry: () => void;
}

const toTheTable = (code: string) => endDetour() || go(code, true);

function TableScreen({ state, screen, detail }: { state: InRoom; screen: string; detail: string }) {
  const { send } = useSession();
  const { room, sheet, phase, you } = state;
  const { code, members } = room;
  const onUse = (rules: RuleFile) => send("set_rules", { rules }) && toTheTable(code);
  if (screen === "replay") {
    const back = you === null ? `${code}#watch` : code;
    const me = members.find(({ id }) => id === you)?.name;
    return <LAZY.Replay code={code} game={detail} back={back} members={members} me={me} />;
  }
  if (screen === "rules")
    return <LAZY.RulesEditor code={code} start={sheet.file} detail={detail} onUse={onUse} />;
  if (screen === "quiz") return <LAZY.Quiz code={code} detail={detail} onUse={onUse} />;
  if (screen === "tv" && isOpenToOthers(code)) return <Television state={state} />;
  if (phase === "lobby" || !isInGame(state)) return <Lobby state={state} />;
  if (phase === "playing") return <Table state={state} />;
  return <Results state={state} next={<NextStep state={state} />} />;
}

export function AtTable({ ticket, screen, detail, onRetry }: Props) {
  const { session, state } = useTable(ticket);
  const { link, phase, shutOut, room } = state;
  const { code } = ticket;
  const linkWords = useLinkWords(link);
  useWakeLock();
  useLayoutEffect(
    () =>
      session.listen((event) => {
        if (event.type === "replaced") onRetry();
        if (event.type === "place_lost" && event.wasAsked) go("");
      }),
    [session],
  );
  useEffect(() => {
    if (room && link !== "open") announce(linkWords);
  }, [linkWords]);
  useEffect(() => {
    // Nobody should miss the deal because they were looking back at the last game.
    const isDealtIn =
      phase === "playing" && state.seat !== null && state.latest[0]?.type === "dealt";
    if (isDealtIn && screen !== "tv") toTheTable(code);
  }, [phase]);
  useEffect(() => {
    // A group that is back another day wants to see who has come, and not its last podium.
    if (screen !== "again" || !isInRoom(state)) return;
    if (phase === "over" && isHost(state)) session.send("lobby");
    go(code, true);
  }, [screen, Boolean(room)]);
  useEffect(() => {
    // The code is a gathering's.
    if (shutOut?.code === "wrong_kind") go(screen === "tv" ? `${code}#show` : code, true);
  }, [shutOut]);

  if (shutOut) return <ShutOut refusal={shutOut} onRetry={onRetry} />;
  if (!isInRoom(state)) {
    return (
      <Connecting title={tableTitle(code)} link={link}>
        <a class="button" href={BASE}>
          {t("control.home")}
        </a>
      </Connecting>
    );
  }
  return (
    <SessionContext.Provider value={session}>
      <TableScreen state={state} screen={screen} detail={detail} />
      <PinDialog state={state} />
      {link !== "open" && (
        <p class="link-down" aria-hidden="true">
          {linkWords}
        </p>
      )}
    </SessionContext.Provider>
  );
}
