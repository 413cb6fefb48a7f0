// A guest's own device, or the host's. It follows the evening from table to table by itself.
import { announce } from "../controls/notices.js";
import { Page } from "../controls/page.js";
import { ShutOut } from "../door/door.js";
import { Face } from "../faces/face.js";
import { TimeLeft, useSecondsTo } from "../gathering/clock.js";
import { keepPlace } from "../gathering/line.js";
import { useWakeLock } from "../lib/awake.js";
import { t } from "../lib/i18n.js";
import { useStore } from "../lib/store.js";
import { html, useEffect, useLayoutEffect, useState } from "../lib/ui.js";
import { tellTurn } from "../room/news.js";
import { enter, roomState } from "../room/state.js";
import { Table } from "../table/table.js";
import { useParty, usePlaces } from "./asking.js";
import { Finding, PartyDoor } from "./door.js";
import { Ending } from "./ending.js";
import { PartyLobby } from "./lobby.js";
import { PartyMenu } from "./menu.js";
import { Faces, guestsAmong } from "./people.js";
import { Predict } from "./predicting.js";
import { Standings, gainWords, leadWords, nextWords, useBuzzer } from "./standings.js";
import { Twist, gameWords, twistWords } from "./twist.js";
import { useSpokenCalls } from "./voice.js";

/** @typedef {{party: import("./asking.js").Evening, menu: Children}} Props */

const PLACE_IS_LOST = ["bad_token", "removed"];
/** Early enough for a slow network, and late enough that "your turn" is no interruption. */
const SITS_DOWN_AT = 2;
const HURRY = 15;

/** @param {{title: string, menu: Children, foot?: Children, children: Children}} props */
const OnFelt = ({ title, menu, foot, children }) =>
  html`<div class="on-felt"><${Page} title=${title} fills menu=${menu}>
    <div class="interlude">${children}</div>
    ${foot && html`<div class="foot">${foot}</div>`}
  <//></div>`;

/** @param {{party: import("./asking.js").Evening}} props */
export function GameClock({ party: { programme, until } }) {
  const seconds = useSecondsTo(until, programme.paused && programme.seconds_left);
  useEffect(() => void (seconds === HURRY && announce(t("party.hurry"))), [seconds]);
  return html`<${TimeLeft} seconds=${seconds} hurry=${seconds <= HURRY} />`;
}

/** @param {{party: import("./asking.js").Party}} props */
export const Paused = ({ party: { leads, act, programme } }) =>
  html`<div class="paused">
    <h2>${t("party.paused")}</h2>
    ${programme?.deserted && html`<p>${t("party.deserted")}</p>`}
    ${leads && html`<button class="button primary big" onClick=${() => act({ type: "pause", paused: false })}>${t("menu.resume")}</button>`}
  </div>`;

/** @param {Props & {seconds: number}} props */
function BeforeTheGame({ party, menu, seconds }) {
  const { programme, tables, table, you, on_tv } = party;
  const { people = [] } = tables.find(({ code }) => code === table) ?? {};
  const isSeated = you !== null && people.includes(you);
  const company = guestsAmong(party, people).filter(({ person }) => person !== you);
  return html`<${OnFelt} title=${gameWords(programme)} menu=${menu}>
    <${Twist} party=${party} seconds=${seconds} aloud=${party.leads && !on_tv} />
    ${company.length > 0 && html`<h3>${t(isSeated ? "party.your_table" : "party.you_predict")}</h3><${Faces} guests=${company} />`}
  <//>`;
}

/** For a host who is not playing. @param {Props} props */
const Overseeing = ({ party, menu }) =>
  html`<${OnFelt} title=${gameWords(party.programme)} menu=${menu} foot=${html`<a class="button primary big" href="#show">${t("menu.tv")}</a>`}>
    <h2>${twistWords(party)[0]} <${GameClock} party=${party} /></h2>
    ${party.programme.game > 1 && html`<${Standings} party=${party} />`}
  <//>`;

/** @param {Props & {token: string, onBack: () => void}} props */
function InAGame({ party, menu, token, onBack }) {
  const { programme, table, tables, on_tv, resting } = party;
  const [visits, setVisits] = useState(0);
  const startsIn = useSecondsTo(party.opensAt, programme.paused && programme.opens_in);
  // A party that paused because everyone had dropped carries on once someone is at a table.
  const isSitting = startsIn <= SITS_DOWN_AT || programme.paused;
  useLayoutEffect(
    () => (table && isSitting ? enter(table, token, () => {}) : undefined),
    [table, isSitting, visits],
  );
  const state = useStore(roomState);
  const { room, view, sheet, phase, link, shutOut, predicting } = state;
  useSpokenCalls(state, (seat) => seat === state.seat && !(on_tv && tables.length === 1));
  useEffect(() => void (!startsIn && sheet && view?.legal.length && tellTurn(view, sheet)), [!startsIn]); // prettier-ignore

  const title = gameWords(programme);
  if (shutOut?.code === "replaced")
    return html`<${ShutOut} refusal=${shutOut} onRetry=${() => setVisits(visits + 1)} />`;
  if (programme.paused)
    return html`<${OnFelt} title=${title} menu=${menu}><${Paused} party=${party} /><//>`;
  if (startsIn > 0)
    return html`<${BeforeTheGame} party=${party} menu=${menu} seconds=${startsIn} />`;
  if (!table) return html`<${Overseeing} party=${party} menu=${menu} />`;
  if (shutOut || !room || !view || phase !== "playing") {
    const words =
      phase === "over" ? "party.scoring" : `link.${link === "open" ? "connecting" : link}`;
    return html`<${OnFelt} title=${title} menu=${menu}><p role="status">${t(words)}</p><//>`;
  }
  const noHand = resting
    ? html`<div class="no-hand"><p>${t("party.resting")}</p><button class="button primary" onClick=${onBack}>${t("table.take_back")}</button></div>`
    : predicting && html`<${Predict} state=${state} predicting=${predicting} />`;
  return html`<${Table} state=${state} menu=${menu} noHand=${noHand}
      heading=${html`<span class="unseen">${title}</span><${GameClock} party=${party} />`} />
    ${link !== "open" && html`<p class="link-down" role="status">${t(`link.${link}`)}</p>`}`;
}

/** @param {Props & {onBack: () => void}} props */
function BetweenGames({ party, menu, onBack }) {
  const { programme, guests, you, resting } = party;
  const seconds = useSecondsTo(party.until, programme.paused && programme.seconds_left);
  const own = guests.find(({ person }) => person === you);
  useBuzzer(party, party.leads && !party.on_tv);
  let foot = html`<p class="waiting">${nextWords(programme, seconds)}</p>`;
  if (programme.paused) foot = html`<${Paused} party=${party} />`;
  else if (resting)
    foot = html`<button class="button primary big" onClick=${onBack}>${t("party.deal_me_in")}</button>`;
  return html`<${OnFelt} title=${t("standings.title")} menu=${menu} foot=${foot}>
    ${
      own && programme.game > 0
        ? html`<div class="own-standing">
          <${Face} of=${own} mood=${own.place <= own.was ? "clap" : "think"} />
          <h2>${t("standings.your_place", { place: own.place, count: guests.length })}</h2>
          <p>${gainWords(own)}</p>
        </div>`
        : html`<h2>${leadWords(party)}</h2>`
    }
    <${Standings} party=${party} moves />
  <//>`;
}

/** @param {{code: string}} props */
export function AtParty({ code }) {
  const place = usePlaces().find((each) => each.code === code);
  const [why, setWhy] = useState(/** @type {Refusal | null} */ (null));
  const token = place?.token ?? place?.host;
  const { party, shutOut, link, isDown, retry } = useParty(code, token);
  const isLost = Boolean(place?.token && shutOut && PLACE_IS_LOST.includes(shutOut.code));
  useLayoutEffect(() => {
    if (isLost) (setWhy(shutOut), keepPlace("parties", code, { token: undefined, key: undefined }));
  }, [shutOut]);
  useWakeLock();

  if (!token || isLost) return html`<${PartyDoor} code=${code} why=${why} />`;
  if (shutOut) return html`<${ShutOut} refusal=${shutOut} onRetry=${retry} />`;
  if (!party) return html`<${Finding} code=${code} link=${link} />`;
  const { programme } = party;
  const screens = { playing: InAGame, standings: BetweenGames, over: Ending };
  const Screen = programme ? screens[programme.stage] : PartyLobby;
  // Saying hello again is how a resting guest comes back.
  return html`<${Screen} key=${`${programme?.stage} ${programme?.game} ${programme?.twist}`} party=${party} token=${token}
      menu=${html`<${PartyMenu} party=${party} />`} onBack=${retry} />
    ${isDown && !party.table && html`<p class="link-down" role="status">${t(`link.${link}`)}</p>`}`;
}
