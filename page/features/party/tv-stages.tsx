// What the TV shows at each stage of the evening.

import type { ComponentChildren } from "preact";
import { useRef, useState } from "preact/hooks";
import type { Glance, PartyFrame, Seating } from "#protocol";
import { classes } from "#ui/dom";
import { useTimeout } from "#ui/hooks";
import { t } from "#ui/i18n";
import { isInGame } from "#client/session/state";
import { useSecondsTo } from "#game/clock";
import { sitters } from "#game/people";
import { useTable } from "#game/session";
import { Board } from "#game/table/board";
import { Held } from "#game/table/held";
import { Countdown } from "#game/table/status";
import { GameClock, Paused } from "./clock";
import { AgainButton, Awards, Champions, PictureButton } from "./ending";
import { Glances, Predictions, useFeatured } from "./glances";
import { chosenWords, StartButton } from "./lobby";
import { Company, Faces, guestsAmong } from "./people";
import { leadWords, nextWords, Standings, useBuzzer } from "./standings";
import { useHoldForStuckHand, type Evening, type Party } from "./state";
import { Twist } from "./twist";
import { useSpokenCalls } from "./voice";

interface Props {
  party: Evening;
  glances: Record<string, Glance>;
  invite: ComponentChildren;
  hold: (isHeld: boolean) => void;
}

const ROWS = 12;

const TABLES_NAMED = 4;

const AWARDS_AT_ONCE = 6;

const AWARDS_MS = 7000;

export const TvLobby = ({ party, invite }: { party: Party; invite: ComponentChildren }) => (
  <>
    <div class="tv-stage">
      <section class="gathering on-felt">
        <h2>{t("party.here", { count: party.headcount })}</h2>
        <Company party={party} />
        <p class="chosen">{chosenWords(party)}</p>
      </section>
    </div>
    <div class="tv-side">
      {invite}
      <StartButton party={party} />
    </div>
  </>
);

function NextGame({ party, seconds }: Props & { seconds: number }) {
  const { tables, programme } = party;
  const company = ({ code, people }: Seating, index: number) => (
    <div key={code}>
      <h3>
        {programme.is_final
          ? t("party.finalists")
          : (tables.length > 1 && t("party.table", { number: index + 1 })) ||
            t("party.here", { count: people.length })}
      </h3>
      <Faces guests={guestsAmong(party, people)} mood={programme.is_final ? "wow" : "calm"} />
    </div>
  );
  const watching = party.headcount > tables[0].people.length;
  return (
    <div class={classes("bringing-in", tables.length === 1 && "one-table")}>
      <Twist party={party} seconds={seconds} aloud />
      <div class="placings">
        {tables.length <= TABLES_NAMED ? (
          tables.map(company)
        ) : (
          <h3>{t("party.many_tables", { count: tables.length })}</h3>
        )}
        {programme.is_final && watching && <p>{t("party.others_predict")}</p>}
      </div>
    </div>
  );
}

function FeaturedTable({ party, glances, invite, hold }: Props) {
  const tables = party.tables.flatMap(({ code }) => glances[code] ?? []);
  const isStuck = useRef(false);
  const featured = useFeatured(tables, isStuck.current);
  const { session, state } = useTable({ ...party.ticket, code: featured }, featured !== "");
  isStuck.current = Boolean(state.stuck);
  useHoldForStuckHand(state, hold);
  useSpokenCalls(state, () => tables.length === 1);
  const game = isInGame(state) ? state : null;
  const shown = tables.find(({ code }) => code === featured);
  return (
    <>
      <div class="tv-stage">
        {game && (
          <Board
            key={featured}
            table={game.view}
            sitters={sitters(game)}
            sheet={game.sheet}
            lives={game.room.lives}
            pile={game.view.pile}
            log={game.log}
            latest={game.latest}
          />
        )}
        {game?.stuck && (
          <Held
            stuck={game.stuck}
            sitters={sitters(game)}
            sheet={game.sheet}
            onSkip={session.skipWait}
          />
        )}
      </div>
      <div class="tv-side">
        <div class="tv-turn">
          <GameClock party={party} />
          {state.deadline !== null && !state.stuck && (
            <Countdown deadline={state.deadline} from={5} />
          )}
        </div>
        {tables.length > 1 ? (
          <Glances tables={tables} featured={featured} limit={party.sheet.limit} />
        ) : (
          shown && <Predictions table={shown} />
        )}
        {invite}
      </div>
    </>
  );
}

function InAGame(props: Props) {
  const { programme, opensAt } = props.party;
  const startsIn = useSecondsTo(opensAt, programme.paused && programme.opens_in);
  return startsIn ? <NextGame {...props} seconds={startsIn} /> : <FeaturedTable {...props} />;
}

const guestsRanked = ({ teams }: PartyFrame) => ROWS - Math.ceil(1.5 * teams.length);

function Ranking({ party, moves }: { party: PartyFrame; moves?: boolean }) {
  const most = guestsRanked(party);
  return (
    <div
      class="tv-ranking"
      style={{ "--rows": Math.max(7, Math.min(most, party.guests.length) + ROWS - most) }}
    >
      <h2>{leadWords(party)}</h2>
      <Standings party={party} most={most} moves={moves} />
    </div>
  );
}

function BetweenGames({ party, invite }: Props) {
  const seconds = useSecondsTo(party.until);
  const unlisted = party.guests.length - guestsRanked(party);
  useBuzzer(party, true);
  return (
    <>
      <Ranking party={party} moves />
      <div class="tv-side">
        <div>
          <p class="up-next">{nextWords(party.programme, seconds)}</p>
          {unlisted > 0 && <p>{t("standings.more", { count: unlisted })}</p>}
        </div>
        {invite}
      </div>
    </>
  );
}

/** A break is when latecomers join. */
function Interval({ party, invite }: Props) {
  const paused = <Paused party={party} />;
  return party.guests.some(({ points }) => points) ? (
    <>
      <Ranking party={party} />
      <div class="tv-side">
        {paused}
        {invite}
      </div>
    </>
  ) : (
    <>
      {paused}
      <div class="tv-side">{invite}</div>
    </>
  );
}

function Finale({ party }: Props) {
  const [page, setPage] = useState(0);
  const pages = Math.ceil(party.awards.length / AWARDS_AT_ONCE);
  const [byHand, setByHand] = useState(matchMedia("(prefers-reduced-motion: reduce)").matches);
  const turn = () => setPage((page + 1) % pages);
  useTimeout(turn, pages > 1 && !byHand && AWARDS_MS, [page, byHand]);
  const awards = party.awards.slice(page * AWARDS_AT_ONCE, (page + 1) * AWARDS_AT_ONCE);
  return (
    <>
      <div class="tv-stage">
        <Champions party={party} aloud />
      </div>
      <div class="tv-side">
        <Awards party={party} awards={awards} />
        <div class="row">
          {pages > 1 && (
            <button
              class="button"
              onClick={() => {
                setByHand(true);
                turn();
              }}
            >
              {t("ending.more_awards")}
            </button>
          )}
          <PictureButton party={party} />
          <AgainButton party={party} />
        </div>
      </div>
    </>
  );
}

export const STAGES = { playing: InAGame, standings: BetweenGames, over: Finale, paused: Interval };
