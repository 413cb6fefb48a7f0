// A guest's own device, or the host's. It follows the evening from table to table by itself.

import type { ComponentChildren } from "preact";
import { useEffect, useLayoutEffect, useState } from "preact/hooks";
import { labelOf } from "#ui/browser/codes";
import { useWakeLock } from "#ui/browser/wake-lock";
import { Page } from "#ui/controls";
import { Face } from "#ui/faces";
import { t } from "#ui/i18n";
import { ticketTo } from "#client/host";
import { PLACE_IS_LOST } from "#client/session/session";
import { isInGame } from "#client/session/state";
import { keepPlace, usePlace } from "#client/storage/places";
import { tellTurn } from "#game/announcements";
import { useSecondsTo } from "#game/clock";
import { Connecting, LinkDown } from "#game/connection-status";
import { ShutOut } from "#game/join/shut-out";
import { SessionContext, useTable } from "#game/session";
import { Table } from "#game/table/table";
import { GameClock, Paused } from "./clock";
import { Ending } from "./ending";
import { JoinParty } from "./join";
import { PartyLobby } from "./lobby";
import { PartyMenu } from "./menu";
import { Faces, guestsAmong } from "./people";
import { Predict } from "./predict";
import { gainWords, leadWords, nextWords, Standings, useBuzzer } from "./standings";
import { hasBegun, useHoldForStuckHand, useParty, type Evening, type Party } from "./state";
import { gameWords, Twist, twistWords } from "./twist";
import { useSpokenCalls } from "./voice";

interface Props {
  party: Evening;
  menu: ComponentChildren;
}

/** Early enough for a slow network, and late enough that "your turn" is no interruption. */
const SITS_DOWN_AT = 2;

interface OnFeltProps {
  title: string;
  menu: ComponentChildren;
  foot?: ComponentChildren;
  children: ComponentChildren;
}

const OnFelt = ({ title, menu, foot, children }: OnFeltProps) => (
  <div class="on-felt">
    <Page title={title} fills menu={menu}>
      <div class="interlude">{children}</div>
      {foot && <div class="foot">{foot}</div>}
    </Page>
  </div>
);

function BeforeTheGame({ party, menu, seconds }: Props & { seconds: number }) {
  const { programme, tables, table, you, on_tv } = party;
  const { people = [] } = tables.find(({ code }) => code === table) ?? {};
  const isSeated = you !== null && people.includes(you);
  const company = guestsAmong(party, people).filter(({ person }) => person !== you);
  return (
    <OnFelt title={gameWords(programme)} menu={menu}>
      <Twist party={party} seconds={seconds} aloud={party.leads && !on_tv} />
      {company.length > 0 && (
        <>
          <h3>{t(isSeated ? "party.your_table" : "party.you_predict")}</h3>
          <Faces guests={company} />
        </>
      )}
    </OnFelt>
  );
}

/** For a host who is not playing. */
const HostOverview = ({ party, menu }: Props) => (
  <OnFelt
    title={gameWords(party.programme)}
    menu={menu}
    foot={
      <a class="button primary big" href="#show">
        {t("menu.tv")}
      </a>
    }
  >
    <h2>
      {twistWords(party)[0]} <GameClock party={party} />
    </h2>
    {party.programme.game > 1 && <Standings party={party} />}
  </OnFelt>
);

function InAGame({
  party,
  menu,
  onBack,
  hold,
}: Props & { onBack: () => void; hold: (isHeld: boolean) => void }) {
  const { programme, table, tables, on_tv, resting } = party;

  const startsIn = useSecondsTo(party.opensAt, programme.paused && programme.opens_in);
  // A party that paused because everyone had dropped carries on once someone is at a table.
  const isSitting = startsIn <= SITS_DOWN_AT || programme.paused;
  const ticket = { ...party.ticket, code: table ?? "" };
  const { session, state, reopen } = useTable(ticket, table !== null && isSitting);
  useHoldForStuckHand(state, hold);
  const { view, sheet, phase, link, shutOut, predicting } = state;
  useSpokenCalls(state, (seat) => seat === state.seat && !(on_tv && tables.length === 1));
  useEffect(() => {
    if (!startsIn && sheet && view?.legal.length) tellTurn(view, sheet);
  }, [!startsIn]);

  const title = gameWords(programme);
  if (shutOut?.code === "replaced") return <ShutOut refusal={shutOut} onRetry={reopen} />;
  if (programme.paused)
    return (
      <OnFelt title={title} menu={menu}>
        <Paused party={party} />
      </OnFelt>
    );
  if (startsIn > 0) return <BeforeTheGame party={party} menu={menu} seconds={startsIn} />;
  if (!table) return <HostOverview party={party} menu={menu} />;
  if (shutOut || !isInGame(state) || phase !== "playing") {
    const words =
      phase === "over" ? "party.scoring" : `link.${link === "open" ? "connecting" : link}`;
    return (
      <OnFelt title={title} menu={menu}>
        <p role="status">{t(words)}</p>
      </OnFelt>
    );
  }
  const noHand = resting ? (
    <div class="no-hand">
      <p>{t("party.resting")}</p>
      <button class="button primary" onClick={onBack}>
        {t("table.take_back")}
      </button>
    </div>
  ) : (
    predicting && <Predict state={state} predicting={predicting} />
  );
  return (
    <SessionContext.Provider value={session}>
      <Table
        state={state}
        menu={menu}
        noHand={noHand}
        heading={
          <>
            <span class="unseen">{title}</span>
            <GameClock party={party} />
          </>
        }
      />
      <LinkDown link={link} />
    </SessionContext.Provider>
  );
}

function BetweenGames({ party, menu, onBack }: Props & { onBack: () => void }) {
  const { programme, guests, you, resting } = party;
  const seconds = useSecondsTo(party.until, programme.paused && programme.seconds_left);
  const own = guests.find(({ person }) => person === you);
  useBuzzer(party, party.leads && !party.on_tv);
  let foot = <p class="waiting">{nextWords(programme, seconds)}</p>;
  if (programme.paused) foot = <Paused party={party} />;
  else if (resting)
    foot = (
      <button class="button primary big" onClick={onBack}>
        {t("party.deal_me_in")}
      </button>
    );
  return (
    <OnFelt title={t("standings.title")} menu={menu} foot={foot}>
      {own && programme.game > 0 ? (
        <div class="own-standing">
          <Face of={own} mood={own.place <= own.was ? "clap" : "think"} />
          <h2>{t("standings.your_place", { place: own.place, count: guests.length })}</h2>
          <p>{gainWords(own)}</p>
        </div>
      ) : (
        <h2>{leadWords(party)}</h2>
      )}
      <Standings party={party} moves />
    </OnFelt>
  );
}

export function AtParty({ code }: { code: string }) {
  const place = usePlace("parties", code);
  const [hadPlace, setHadPlace] = useState(false);
  const token = place?.token ?? place?.host;
  const { party, shutOut, link, isDown, retry, hold } = useParty(
    token ? ticketTo(code, token) : null,
  );
  const isLost = Boolean(place?.token && shutOut && PLACE_IS_LOST.includes(shutOut.code));
  useLayoutEffect(() => {
    if (isLost) {
      setHadPlace(true);
      keepPlace("parties", code, { token: undefined, key: undefined });
    }
  }, [shutOut]);
  useWakeLock();

  if (!token || isLost) return <JoinParty code={code} hadPlace={hadPlace} />;
  if (shutOut) return <ShutOut refusal={shutOut} onRetry={retry} />;
  if (!party) return <Connecting title={t("party.named", { code: labelOf(code) })} link={link} />;
  const menu = <PartyMenu party={party} />;
  function screen(party: Party) {
    if (!hasBegun(party)) return <PartyLobby party={party} menu={menu} />;
    const { stage, game, twist } = party.programme;
    const Screen = { playing: InAGame, standings: BetweenGames, over: Ending }[stage];
    // Saying hello again is how a resting guest comes back.
    return (
      <Screen
        key={`${stage} ${game} ${twist}`}
        party={party}
        menu={menu}
        onBack={retry}
        hold={hold}
      />
    );
  }
  return (
    <>
      {screen(party)}
      {isDown && !party.table && <LinkDown link={link} />}
    </>
  );
}
