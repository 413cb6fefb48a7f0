// Following a class or a party.

import { useLayoutEffect, useState } from "preact/hooks";
import type { ClassFrame, PartyNews } from "#protocol";
import type { Refusal } from "#ui/refusal";
import { hostOf } from "./host";
import type { Link } from "./session/state";
import type { Asks, Ticket } from "./transport";

/** The host hangs up after these, and the connection is made again by itself. */
const TEMPORARY = ["too_fast", "store_failed"];

/** Calls `hear` with each frame. Gives the state of the link, and any refusal that ended it. */
export function useGathering(ticket: Ticket | null, hear: (frame: ClassFrame | PartyNews) => void) {
  const [link, setLink] = useState<Link>("connecting");
  const [refused, setRefused] = useState<{ why: Refusal; token: string | null } | null>(null);
  const [tries, setTries] = useState(0);
  useLayoutEffect(() => {
    setRefused(null);
    if (!ticket) return;
    const { code, token, transport } = ticket;
    const connection = transport.follow(code, token, {
      frame(frame) {
        if (frame.type === "pong") return;
        if (frame.type !== "error") {
          setLink("open");
          hear(frame);
        } else if (!TEMPORARY.includes(frame.code)) {
          connection.close();
          setRefused({ why: frame, token });
        }
      },
      down: (blocked) => setLink(blocked ? "blocked" : "reconnecting"),
    });
    return () => connection.close();
  }, [ticket?.code, ticket?.token, ticket?.transport, tries]);
  return {
    link,
    isDown: link === "blocked" || link === "reconnecting",
    shutOut: refused && refused.token === ticket?.token ? refused.why : null,
    retry: () => setTries(tries + 1),
  };
}

export const joinGathering = (request: Asks<"join_gathering">) =>
  hostOf(request.code).ask("join_gathering", request);

export const leaveGathering = (request: Asks<"leave_gathering">) =>
  hostOf(request.code).ask("leave_gathering", request);
