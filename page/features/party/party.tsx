// Which of a party's screens an address is for.

import { NewParty } from "./new-party";
import { AtParty } from "./phone";
import { Show } from "./show";

export function PartyScreens({ code, view }: { code?: string; view?: string }) {
  if (!code) return <NewParty />;
  return view === "show" ? <Show code={code} /> : <AtParty code={code} />;
}
