// An address with a code in it, which may be a table's, a class's or a party's.

import { useState } from "preact/hooks";
import { Page } from "#ui/controls";
import { useAnswer } from "#ui/hooks";
import { hostOf, isPrivate, ticketTo } from "#client/host";
import { tokenFor } from "#client/tables";
import { JoinTable } from "#game/join/join-table";
import { ShutOut } from "#game/join/shut-out";
import { tableTitle } from "#game/people";
import { AtTable } from "./at-table";
import { LAZY } from "./lazy";

const TEACHERS_SCREENS = ["teach", "board", "report"];
const ONLOOKERS_SCREENS = ["tv", "watch", "replay"];

interface Props {
  code: string;
  screen: string;
  detail: string;
}

function Newcomer({ code, screen, detail, onSeated }: Props & { onSeated: () => void }) {
  const { value: room, error, retry } = useAnswer(() => hostOf(code).ask("knock", { code }), code);
  if (error) return <ShutOut refusal={error} onRetry={retry} />;
  if (!room) return <Page title={tableTitle(code)} />;
  if (room.kind === "class") return <LAZY.Class code={code} view={screen} detail={detail} />;
  if (room.kind === "party") return <LAZY.Party code={code} view={screen} />;
  return <JoinTable room={room} onSeated={onSeated} onRetry={retry} />;
}

export function Room({ code, screen, detail }: Props) {
  const savedTicket = () => ticketTo(code, tokenFor(code));
  const [{ ticket, visit }, setVisit] = useState(() => ({ ticket: savedTicket(), visit: 0 }));
  const enterAgain = () => setVisit({ ticket: savedTicket(), visit: visit + 1 });
  const { token } = ticket;
  if (isPrivate(code)) {
    if (!token) return <ShutOut refusal={{ code: "no_record" }} />;
  } else if (screen === "play" || screen === "print") {
    const Screen = screen === "play" ? LAZY.TeamGame : LAZY.Print;
    return <Screen back={`${code}#teach`} detail={detail} />;
  } else if (TEACHERS_SCREENS.includes(screen)) {
    return <LAZY.Class code={code} view={screen} detail={detail} />;
  } else if (screen === "show") {
    return <LAZY.Party code={code} view={screen} />;
  } else if (!token && !ONLOOKERS_SCREENS.includes(screen)) {
    return <Newcomer code={code} screen={screen} detail={detail} onSeated={enterAgain} />;
  }
  // An onlooker who turns into a TV says hello again, as one.
  const key = `${visit} ${!token && screen === "tv"}`;
  return <AtTable key={key} ticket={ticket} screen={screen} detail={detail} onRetry={enterAgain} />;
}
