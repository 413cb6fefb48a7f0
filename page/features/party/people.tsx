// Guests and teams, as a party draws and names them.

import type { PartyFrame, Ranked } from "#protocol";
import { Icon, Pip } from "#ui/controls";
import { classes } from "#ui/dom";
import { Face, type Mood } from "#ui/faces";
import { catalogue, t } from "#ui/i18n";
import type { PartyProps } from "./state";

/** As the host colours their members. The suit is for those who cannot tell the colours apart. */
const TEAMS = [
  ["H", "red"],
  ["S", "sky"],
  ["D", "yellow"],
  ["C", "purple"],
] as const;

export const teamName = (team: number) => t(`team.${TEAMS[team][0]}`);
export const teamColour = (team: number) => TEAMS[team][1];
export const figure = (number: number) =>
  number.toLocaleString(catalogue.value.language).replace("-", "−");

export const TeamMark = ({ team }: { team: number }) => (
  <span class={`team-mark colour-${teamColour(team)}`}>
    <Pip name={TEAMS[team][0]} />
  </span>
);

export const Name = ({ guest }: { guest: { name: string } }) => (
  <bdi translate={false}>{guest.name}</bdi>
);

interface FacesProps {
  guests: Ranked[];
  away?: number[];
  mood?: Mood;
}

export const Faces = ({ guests, away = [], mood }: FacesProps) => (
  <ul class="guests">
    {guests.map((guest) => (
      <li key={guest.person} class={`guest colour-${guest.colour}`}>
        <Face of={guest} mood={mood} />
        <span class="name-tag">
          <Name guest={guest} />
        </span>
        {away.includes(guest.person) && (
          <>
            <Icon name="away" />
            <span class="unseen">{t("seat.away")}</span>
          </>
        )}
      </li>
    ))}
  </ul>
);

/** Everyone who is here, in their teams. */
export function Company({ party: { guests, chosen, away } }: PartyProps) {
  const here = guests.filter(({ gone }) => !gone).sort((a, b) => a.person - b.person);
  const teams = Array.from({ length: chosen.teams }, (_, team) => team);
  return (
    <div
      class={classes("company-of", chosen.teams > 0 && "teams")}
      style={{ "--crowd": here.length }}
    >
      {!chosen.teams && <Faces guests={here} away={away} />}
      {teams.map((team) => (
        <div key={team}>
          <h3>
            <TeamMark team={team} />
            {teamName(team)}
          </h3>
          <Faces guests={here.filter((guest) => guest.team === team)} away={away} />
        </div>
      ))}
    </div>
  );
}

export const guestsAmong = ({ guests }: PartyFrame, people: number[]) =>
  people.flatMap((who) => guests.filter(({ person }) => person === who));

/** Who is first, or they who share it: teams, if there are any. */
export const leadersOf = ({ teams, guests }: PartyFrame) =>
  teams.length
    ? teams.filter(({ place }) => place === 1).map(({ team }) => teamName(team))
    : guests.filter(({ place }) => place === 1).map(({ name }) => name);
