// The podium, the awards, and the way to another evening.

import type { ComponentChildren } from "preact";
import { useEffect } from "preact/hooks";
import type { Award, PartyFrame } from "#protocol";
import { playSound } from "#ui/browser/sound";
import { announce, DialogButton, Page } from "#ui/controls";
import { classes } from "#ui/dom";
import { Face } from "#ui/faces";
import { list, t } from "#ui/i18n";
import { Podium } from "#game/results/podium";
import { figure, guestsAmong, leadersOf, Name, teamName } from "./people";
import { PartyPicture } from "./picture";
import { Standings } from "./standings";
import type { PartyProps } from "./state";
import { say } from "./voice";

const STEPS = 3;
const MOST_SHARING = 10;

function winnerWords(party: PartyFrame) {
  const names = leadersOf(party);
  if (names.length > 2 || !party.programme?.game) return t("ending.level");
  return t(party.teams.length ? "ending.team_wins" : "ending.wins", {
    names: list(names),
    count: names.length,
  });
}

const awardWords = ({ title, count, best }: Award) => [
  t(`award.${title}.${best ? "best" : "name"}`),
  title === "quick"
    ? t("award.quick.count", { seconds: figure(count / 10) })
    : t(`award.${title}.count`, { count }),
];

export function Champions({ party, aloud }: PartyProps & { aloud: boolean }) {
  // A team is stood for by its best player.
  const teams = party.teams.flatMap((row) => {
    const best = party.guests.find(({ team }) => team === row.team);
    return best ? [{ ...best, ...row, name: teamName(row.team) }] : [];
  });
  const top = (teams.length ? teams : party.guests)
    .filter(({ place }) => place <= STEPS)
    .slice(0, MOST_SHARING);
  const words = winnerWords(party);
  useEffect(() => {
    playSound("win");
    announce(words);
    if (aloud) say(words);
  }, []);
  const [places, points] = [top.map(({ place }) => place), top.map(({ points }) => points)];
  const winner = places.length && places[1] !== 1 ? 0 : null;
  return (
    <Podium
      outcome={{ winner, places, points, lives: [] }}
      goal={1}
      players={top}
      headline={words}
    />
  );
}

export const Awards = ({ party, awards }: PartyProps & { awards: Award[] }) => (
  <ul class="awards">
    {awards.map((award) => {
      const [[guest], [title, deed]] = [guestsAmong(party, [award.person]), awardWords(award)];
      return (
        <li key={award.title + award.person} class={classes(award.best && "best")}>
          <Face of={guest} mood="laugh" />
          <span>
            <b>{title}</b> <Name guest={guest} /> <small>{deed}</small>
          </span>
        </li>
      );
    })}
  </ul>
);

export const PictureButton = ({ party }: PartyProps) => (
  <DialogButton label={t("ending.picture")}>
    <PartyPicture party={party} headline={winnerWords(party)} awardWords={awardWords} />
  </DialogButton>
);

export const AgainButton = ({ party: { leads, act } }: PartyProps) =>
  leads && (
    <button class="button primary" onClick={() => act({ type: "again" })}>
      {t("ending.again")}
    </button>
  );

export function Ending({ party, menu }: PartyProps & { menu: ComponentChildren }) {
  const { awards, you, guests } = party;
  const own = guests.find(({ person }) => person === you);
  const [mine, others] = [true, false].map((is) =>
    awards.filter((each) => (each.person === you) === is),
  );
  return (
    <div class="on-felt">
      <Page title={t("party.title")} fills menu={menu}>
        <div class="interlude">
          <Champions party={party} aloud={party.leads && !party.on_tv} />
          {own && <h2>{t("ending.your_place", { place: own.place, count: guests.length })}</h2>}
          {mine.length > 0 && <Awards party={party} awards={mine} />}
          <h2>{t("standings.title")}</h2>
          <Standings party={party} />
          {others.length > 0 && (
            <>
              <h2>{t("ending.awards")}</h2>
              <Awards party={party} awards={others} />
            </>
          )}
        </div>
        <div class="foot">
          <PictureButton party={party} />
          <AgainButton party={party} />
        </div>
      </Page>
    </div>
  );
}
