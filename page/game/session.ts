// How screens get at a table: one opens it, and those inside it are handed the session.

import { createContext } from "preact";
import { useContext, useLayoutEffect, useMemo, useState } from "preact/hooks";
import { useStore } from "#ui/store";
import { recorder } from "#client/session/recorder";
import { TableSession } from "#client/session/session";
import type { Ticket } from "#client/transport";
import { announceEvent } from "./announcements";

export const SessionContext = createContext<TableSession | null>(null);

export function useSession() {
  const session = useContext(SessionContext);
  if (!session) throw new Error("This belongs inside a SessionContext.");
  return session;
}

/** A session, announced and recorded, for as long as the component is shown and it is `wanted`. */
export function useTable(ticket: Ticket, wanted = true) {
  const [opens, setOpens] = useState(0);
  const { code, token, transport } = ticket;
  const session = useMemo(() => new TableSession(ticket), [code, token, transport, wanted, opens]);
  const state = useStore(session.state);
  useLayoutEffect(() => {
    if (!wanted) return;
    session.listen(recorder(ticket));
    session.listen(announceEvent);
    session.open();
    return () => session.close();
  }, [session]);
  return { session, state, reopen: () => setOpens(opens + 1) };
}
