// The evening on a TV. It follows as an onlooker, so it is never sent a hand.
import { CheatSheetButton } from "../cards/sheet.js";
import { TopBar, useTitle } from "../controls/page.js";
import { ShutOut } from "../door/door.js";
import { useSecondsTo } from "../gathering/clock.js";
import { useWakeLock } from "../lib/awake.js";
import { t } from "../lib/i18n.js";
import { useStore } from "../lib/store.js";
import { classes, html, useEffect, useLayoutEffect, useState } from "../lib/ui.js";
import { Code, useSite } from "../lobby/invite.js";
import { sitters } from "../room/people.js";
import { enter, roomState, skipWait } from "../room/state.js";
import { Board } from "../table/board.js";
import { Held } from "../table/held.js";
import { MuteButton } from "../table/menu.js";
import { Countdown } from "../table/status.js";
import { useParty, usePlaces } from "./asking.js";
import { Finding } from "./door.js";
import { AgainButton, Awards, Champions, PictureButton } from "./ending.js";
import { Backing, Glances, useFeatured } from "./glances.js";
import { StartButton, chosenWords } from "./lobby.js";
import { PartyMenu } from "./menu.js";
import { Company, Faces, guestsAmong } from "./people.js";
import { GameClock, Paused } from "./phone.js";
import { useScreen } from "./screen.js";
import { Standings, leadWords, nextWords, useBuzzer } from "./standings.js";
import { Twist, gameWords, twistWords } from "./twist.js";
import { useSpokenCalls } from "./voice.js";

/** @typedef {{party: import("./asking.js").Evening, glances: Record<string, Glance>, invite: Children}} Props */

const ROWS = 12;
const TABLES_NAMED = 4;
const AWARDS_AT_ONCE = 6;
const AWARDS_MS = 7000;

/** @param {Props} props */
const Arriving = ({ party, invite }) =>
  html`<div class="tv-stage">
      <section class="gathering on-felt">
        <h2>${t("party.here", { count: party.headcount })}</h2>
        <${Company} party=${party} />
        <p class="chosen">${chosenWords(party)}</p>
      </section>
    </div>
    <div class="tv-side">${invite}<${StartButton} party=${party} /></div>`;

/** @param {Props & {seconds: number}} props */
function BringingIn({ party, seconds }) {
  const { tables, programme } = party;
  /** @param {Seating} table @param {number} index */
  const company = ({ code, people }, index) => html`<div key=${code}>
    <h3>${programme.is_final ? t("party.finalists") : (tables.length > 1 && t("party.table", { number: index + 1 })) || t("party.here", { count: people.length })}</h3>
    <${Faces} guests=${guestsAmong(party, people)} mood=${programme.is_final ? "wow" : "calm"} />
  </div>`;
  const watching = party.headcount > tables[0].people.length;
  return html`<div class=${classes("bringing-in", tables.length === 1 && "one-table")}>
    <${Twist} party=${party} seconds=${seconds} aloud />
    <div class="placings">
      ${tables.length <= TABLES_NAMED ? tables.map(company) : html`<h3>${t("party.many_tables", { count: tables.length })}</h3>`}
      ${programme.is_final && watching && html`<p>${t("party.others_predict")}</p>`}
    </div>
  </div>`;
}

/** @param {Props} props */
function Following({ party, glances, invite }) {
  const tables = party.tables.flatMap(({ code }) => glances[code] ?? []);
  const state = useStore(roomState);
  const featured = useFeatured(tables, Boolean(state.stuck));
  useLayoutEffect(() => (featured ? enter(featured, null, () => {}) : undefined), [featured]);
  useSpokenCalls(state, () => tables.length === 1);
  const game = state.room && state.view && state.sheet && /** @type {InGame} */ (state);
  const shown = tables.find(({ code }) => code === featured);
  return html`<div class="tv-stage">
      ${
        game &&
        html`<${Board} key=${featured} table=${game.view} sitters=${sitters(game)} sheet=${game.sheet} lives=${game.room.lives}
          pile=${game.view.pile} log=${game.log} latest=${game.latest} />`
      }
      ${game?.stuck && html`<${Held} stuck=${game.stuck} sitters=${sitters(game)} sheet=${game.sheet} onSkip=${skipWait} />`}
    </div>
    <div class="tv-side">
      <div class="tv-turn">
        <${GameClock} party=${party} />
        ${state.deadline !== null && !state.stuck && html`<${Countdown} deadline=${state.deadline} from=${5} />`}
      </div>
      ${tables.length > 1 ? html`<${Glances} tables=${tables} featured=${featured} limit=${party.sheet.limit} />` : shown && html`<${Backing} table=${shown} />`}
      ${invite}
    </div>`;
}

/** @param {Props} props */
function InAGame(props) {
  const { programme, opensAt } = props.party;
  const startsIn = useSecondsTo(opensAt, programme.paused && programme.opens_in);
  return html`<${startsIn ? BringingIn : Following} ...${props} seconds=${startsIn} />`;
}

/** @param {PartyFrame} party */
const guestsRanked = ({ teams }) => ROWS - Math.ceil(1.5 * teams.length);

/** @param {{party: PartyFrame, moves?: boolean}} props */
function Ranking({ party, moves }) {
  const most = guestsRanked(party);
  return html`<div class="tv-ranking" style=${{ "--rows": Math.max(7, Math.min(most, party.guests.length) + ROWS - most) }}>
    <h2>${leadWords(party)}</h2>
    <${Standings} party=${party} most=${most} moves=${moves} />
  </div>`;
}

/** @param {Props} props */
function BetweenGames({ party, invite }) {
  const seconds = useSecondsTo(party.until);
  const unlisted = party.guests.length - guestsRanked(party);
  useBuzzer(party, true);
  return html`<${Ranking} party=${party} moves />
    <div class="tv-side">
      <div>
        <p class="up-next">${nextWords(party.programme, seconds)}</p>
        ${unlisted > 0 && html`<p>${t("standings.more", { count: unlisted })}</p>`}
      </div>
      ${invite}
    </div>`;
}

/** A break is when latecomers join. @param {Props} props */
function Interval({ party, invite }) {
  const paused = html`<${Paused} party=${party} />`;
  return party.guests.some(({ points }) => points)
    ? html`<${Ranking} party=${party} /><div class="tv-side">${paused}${invite}</div>`
    : html`${paused}<div class="tv-side">${invite}</div>`;
}

/** @param {Props} props */
function Finale({ party }) {
  const [page, setPage] = useState(0);
  const pages = Math.ceil(party.awards.length / AWARDS_AT_ONCE);
  const [byHand, setByHand] = useState(matchMedia("(prefers-reduced-motion: reduce)").matches);
  const turn = () => setPage((page + 1) % pages);
  useEffect(() => {
    const timer = pages > 1 && !byHand ? setTimeout(turn, AWARDS_MS) : 0;
    return () => clearTimeout(timer);
  }, [page, byHand]);
  const awards = party.awards.slice(page * AWARDS_AT_ONCE, (page + 1) * AWARDS_AT_ONCE);
  return html`<div class="tv-stage">
      <${Champions} party=${party} aloud />
    </div>
    <div class="tv-side">
      <${Awards} party=${party} awards=${awards} />
      <div class="row">
        ${pages > 1 && html`<button class="button" onClick=${() => (setByHand(true), turn())}>${t("ending.more_awards")}</button>`}
        <${PictureButton} party=${party} /><${AgainButton} party=${party} />
      </div>
    </div>`;
}

/** @param {{code: string}} props */
export function Show({ code }) {
  const [glances, setGlances] = useState(/** @type {Record<string, Glance>} */ ({}));
  const { party: seen, shutOut, link, isDown, retry } = useScreen(code, (tables) =>
    setGlances((was) => ({ ...was, ...Object.fromEntries(tables.map((each) => [each.code, each])) })),
  ); // prettier-ignore
  // On the host's own device it can run the evening too.
  const host = useParty(code, usePlaces().find((each) => each.code === code)?.host).party;
  const site = useSite();
  useWakeLock();
  useTitle(t("party.named", { code }));
  if (shutOut) return html`<${ShutOut} refusal=${shutOut} onRetry=${retry} />`;
  if (!seen) return html`<${Finding} code=${code} link=${link} />`;
  const party = host ? { ...seen, leads: true, away: host.away, act: host.act } : seen;
  const { programme, sheet } = party;
  const stage = programme?.paused ? "paused" : (programme?.stage ?? "lobby");
  const Stage = { lobby: Arriving, playing: InAGame, standings: BetweenGames, over: Finale, paused: Interval }[stage]; // prettier-ignore
  const evening = /** @type {import("./asking.js").Evening} */ (party);
  const heading =
    programme?.stage === "playing"
      ? [...new Set([gameWords(programme), twistWords(evening)[0]])].join(" · ")
      : t("party.title");
  return html`<div class=${classes(`television party-show tv-${stage}`, stage !== "lobby" && "on-felt")}>
      <${TopBar} title=${heading} back=${code}>
        ${stage === "playing" && html`<${CheatSheetButton} sheet=${sheet} icon="rules" />`}
        <${MuteButton} />
        <${PartyMenu} party=${party} onTv />
      <//>
      <main>
        <${Stage} key=${`${programme?.game} ${programme?.twist}`} party=${party} glances=${glances} invite=${html`<${Code} code=${code} site=${site} />`} />
      </main>
    </div>
    ${isDown && html`<p class="link-down" role="status">${t(`link.${link}`)}</p>`}`;
}
