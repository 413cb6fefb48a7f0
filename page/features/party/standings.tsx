// The evening's standings. Between games, each row moves from where it was.

import type { ComponentChildren } from "preact";
import { useEffect } from "preact/hooks";
import type { PartyFrame, Programme, Ranked, Team } from "#protocol";
import { playSound } from "#ui/browser/sound";
import { announce } from "#ui/controls";
import { classes } from "#ui/dom";
import { Face } from "#ui/faces";
import { clauses, list, t } from "#ui/i18n";
import { figure, leadersOf, Name, teamColour, TeamMark, teamName } from "./people";
import { say } from "./voice";

type Placed = Pick<Ranked, "points" | "gained" | "place" | "was">;

const signed = (number: number) => (number < 0 ? figure(number) : `+${figure(number)}`);

function Climb({ was, place }: Placed) {
  const count = Math.abs(was - place);
  return (
    <span class={classes("climb", was > place && "up")}>
      {count > 0 && (
        <>
          <svg viewBox="0 0 10 10" aria-hidden="true">
            <path d="M1 2h8L5 9z" />
          </svg>
          <span aria-hidden="true">{count}</span>
          <span class="unseen">
            {t(was > place ? "standings.up" : "standings.down", { count })}
          </span>
        </>
      )}
    </span>
  );
}

function Rows<Row extends Placed>({
  rows,
  most = Infinity,
  moves,
  look,
  show,
}: {
  rows: Row[];
  most?: number;
  moves?: boolean;
  look?: string;
  show: (row: Row) => { key: number; colour: string; who: ComponentChildren; own?: boolean };
}) {
  const before = [...rows].sort((a, b) => a.was - b.was);
  const best = Math.max(1, ...rows.map(({ points }) => points));
  return (
    <ol class={classes("standings", moves && "moving", look)}>
      {rows.slice(0, most).map((row, index) => {
        const { key, colour, who, own } = show(row);
        const style = {
          "--from": Math.min(before.indexOf(row), most) - index,
          "--share": Math.max(0, row.points) / best,
          "--had": Math.max(0, row.points - row.gained) / best,
        };
        return (
          <li key={key} class={classes(`colour-${colour}`, own && "own")} style={style}>
            <b class="place">{row.place}</b>
            {who}
            {moves && (
              <>
                <Climb {...row} />
                <span class="gained">{signed(row.gained)}</span>
              </>
            )}
            <b class="sum-up">
              {figure(row.points)}
              <span class="unseen"> {t("standings.points")}</span>
            </b>
          </li>
        );
      })}
    </ol>
  );
}

interface StandingsProps {
  party: PartyFrame;
  most?: number;
  moves?: boolean;
}

export function Standings({ party: { guests, teams, you }, most, moves }: StandingsProps) {
  const team = ({ team }: Team) => ({
    key: team,
    colour: teamColour(team),
    who: (
      <>
        <TeamMark team={team} />
        <span class="named">{teamName(team)}</span>
      </>
    ),
  });
  const guest = (row: Ranked) => ({
    key: row.person,
    colour: row.colour,
    own: row.person === you,
    who: (
      <>
        <Face of={row} mood={row.place === 1 ? "clap" : "calm"} />
        <span class="named">
          <Name guest={row} />
        </span>
        {teams.length > 0 && (
          <>
            <TeamMark team={row.team} />
            <span class="unseen">{teamName(row.team)}</span>
          </>
        )}
      </>
    ),
  });
  return (
    <>
      {teams.length > 0 && <Rows rows={teams} moves={moves} look="of-teams" show={team} />}
      <Rows rows={guests} most={most} moves={moves} show={guest} />
    </>
  );
}

/** How the last game went for this guest. */
export function gainWords({ gained, foresight, penalty }: Ranked) {
  return clauses([
    t("standings.for_game", { points: signed(gained - foresight + penalty) }),
    foresight > 0 && t("standings.for_predictions", { points: signed(foresight) }),
    penalty > 0 && t("standings.for_calls", { points: signed(-penalty) }),
  ]);
}

export function leadWords(party: PartyFrame) {
  const names = leadersOf(party);
  if (names.length > 2) return t("standings.level");
  return t(party.teams.length ? "standings.team_leads" : "standings.leads", {
    names: list(names),
    count: names.length,
  });
}

export function useBuzzer(party: PartyFrame, aloud: boolean) {
  useEffect(() => {
    const words = `${t("standings.time")} ${leadWords(party)}`;
    playSound("buzzer");
    announce(words);
    if (aloud) say(words);
  }, []);
}

export const nextWords = ({ game, games }: Programme, seconds: number) =>
  t(game + 1 >= games ? "standings.final_in" : "standings.next_in", { count: seconds });
