// Keeps the saved seat and the history up to date with what a session hears.

import type { StateFrame } from "#protocol";
import { noteGames, type GameSoFar } from "../history/awaited";
import { collect } from "../history/collect";
import type { TableEvent } from "./events";
import { childAt, forgetRoom, hasMove, isOpenToOthers, noteRoom } from "../tables";
import type { Ticket } from "../transport";

/** So that a hundred guests do not all ask at once. */
const PARTY_SPREAD_MS = 3000;

export function recorder({ code, token }: Ticket) {
  let heard: Partial<StateFrame> = {};

  function noteFrame(frame: StateFrame) {
    const isNews = frame.room || frame.view?.out.length !== heard.view?.out.length;
    heard = { ...heard, ...frame };
    if (!token || !isNews || !noteGames(heard as GameSoFar, token, Boolean(childAt(code)))) return;
    setTimeout(collect, heard.room?.at_party ? PARTY_SPREAD_MS * Math.random() : 0);
  }

  return (event: TableEvent) => {
    if (event.type === "frame") noteFrame(event.frame);
    else if (event.type === "place_lost") forgetRoom(code, token);
    else if (event.type === "change") {
      const { before, now, frame } = event;
      const isNews =
        now.view?.round !== before.view?.round ||
        (hasMove(now) !== hasMove(before) && isOpenToOthers(code));
      if (frame.room || isNews) noteRoom(now);
    }
  };
}
