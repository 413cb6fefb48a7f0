// What is one tap away during a game.

import type { ComponentChildren } from "preact";
import type { RoomInfo } from "#protocol";
import { go, linkTo } from "#ui/browser/route";
import { BASE } from "#ui/browser/site";
import { ConfirmButton, DialogButton, SettingsButton } from "#ui/controls";
import { list, t } from "#ui/i18n";
import { isHosted } from "#client/host";
import { abandon } from "#client/history/awaited";
import { TableSession } from "#client/session/session";
import { isChallenge, type InRoom } from "#client/session/state";
import { recall } from "#client/storage/saved";
import { isOpenToOthers, throwAway } from "#client/tables";
import { TakeOverButton } from "../join/hand-over";
import { Invite } from "../lobby/invite";
import { CloseButton } from "./close-button";
import { OwnOptions, ReadingSwitch, TableOptions } from "./options";
import { PastGames } from "./past-games";
import { Roster } from "./roster";
import { isHost, mine } from "../people";
import { useSession } from "../session";

/** Stopping the day's first try spends it, which is said first. */
function question({ code, day, outcome }: RoomInfo, words: string) {
  const isFirstTry = day && !outcome && recall("days")[day]?.code === code;
  return isFirstTry ? `${words} ${t("menu.spends_the_day")}` : words;
}

/**
 * A seat is forgotten only once it has been given up. A game that nobody else can reach just goes,
 * which works even when there is no room to store anything.
 */
function leave(session: TableSession) {
  const { code } = session.ticket;
  abandon(code);
  if (isOpenToOthers(code)) return session.leave();
  session.close();
  go("", true);
  throwAway(code);
}

function LeaveButton({ state }: { state: InRoom }) {
  const session = useSession();
  const { code } = state.room;
  if (state.you === null)
    return (
      <a class="button" href={linkTo(code)}>
        {t("join.take_seat")}
      </a>
    );
  // The table is on this device, so it cannot be left to the others.
  if (isHosted(code)) return <CloseButton code={code} />;
  const names = mine(state).map(({ name }) => name);
  const [label, asked] = isOpenToOthers(code)
    ? ["menu.leave", names.length > 1 ? "menu.leave_all_sure" : "menu.leave_sure"]
    : ["menu.discard", "menu.discard_sure"];
  return (
    <ConfirmButton
      label={t(label)}
      question={question(state.room, t(asked, { names: list(names) }))}
      onYes={() => leave(session)}
    />
  );
}

/** Whatever few people need, at any point in a game. A class gives its own. */
export function MenuButton({ state, children }: { state: InRoom; children?: ComponentChildren }) {
  const { send } = useSession();
  const { room, phase } = state;
  if (room.in_class) {
    return (
      <DialogButton icon="menu" label={t("menu.title")}>
        <ReadingSwitch state={state} />
        <SettingsButton />
        {children}
      </DialogButton>
    );
  }
  const isOpen = isOpenToOthers(room.code);
  const stopping = (close: () => void) => (
    <div class="row">
      <button
        class="button"
        onClick={() => {
          close();
          send("pause", { paused: !room.paused });
        }}
      >
        {t(room.paused ? "menu.resume" : "menu.pause")}
      </button>
      <ConfirmButton
        label={t(isChallenge(room) ? "menu.give_up" : "menu.finish")}
        question={question(room, t(isChallenge(room) ? "menu.give_up_sure" : "menu.finish_sure"))}
        onYes={() => {
          close();
          send("finish");
        }}
      />
    </div>
  );
  const contents = (close: () => void) => (
    <>
      {isHost(state) && phase === "playing" && stopping(close)}
      {isOpen && (
        <div class="row">
          <DialogButton label={t("invite.title")}>
            <Invite code={room.code} />
          </DialogButton>
          <a class="button" href="#tv" onClick={close}>
            {t("menu.tv")}
          </a>
        </div>
      )}
      {isHost(state) && <TableOptions state={state} />}
      <OwnOptions state={state} />
      {phase !== "lobby" && <Roster state={state} />}
      {phase !== "playing" && <PastGames room={room} />}
      <div class="row">
        {isOpen &&
          !isHost(state) &&
          (phase === "lobby" || (phase === "over" && state.seat === null)) && <TakeOverButton />}
        <SettingsButton />
        <LeaveButton state={state} />
        <a class="button" href={BASE}>
          {t("control.home")}
        </a>
      </div>
    </>
  );
  return (
    <DialogButton icon="menu" label={t("menu.title")}>
      {contents}
    </DialogButton>
  );
}
