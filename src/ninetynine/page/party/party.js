// Which of a party's screens an address is for.
import { html } from "../lib/ui.js";
import { NewParty } from "./door.js";
import { AtParty } from "./phone.js";
import { Show } from "./show.js";

/** @param {{code?: string, view?: string}} props */
export default function PartyScreens({ code, view }) {
  if (!code) return html`<${NewParty} />`;
  return html`<${view === "show" ? Show : AtParty} code=${code} />`;
}
