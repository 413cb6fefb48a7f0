// For someone who plays alone: the day's deal, the next rival, puzzles, and their games.

import type { ComponentChildren } from "preact";
import { Page, Way, type IconName } from "#ui/controls";
import { t } from "#ui/i18n";
import { contests, isWon, useGames } from "#client/history/games";
import { puzzlesIn, useReviewing } from "#client/history/puzzles";
import { DailyPanel } from "./daily";
import { Profile } from "./profile";
import { Puzzles } from "./puzzle";
import { Rivals, useLadder } from "./rivals";

const SCREENS: Record<string, () => ComponentChildren> = {
  games: Profile,
  puzzles: Puzzles,
  rivals: Rivals,
};
/** Only the latest are looked at here, so that an old phone is soon free to deal. */
const REVIEWED_HERE = 3;

const TodayLink = ({ to, ...says }: { to: string; icon: IconName; name: string; line: string }) => (
  <a class="button way" href={`#today/${to}`}>
    <Way {...says} end="next" />
  </a>
);

function Ways() {
  const { value: games = [] } = useGames();
  const { rungs, reached } = useLadder();
  const waiting = useReviewing(games.slice(0, REVIEWED_HERE));
  const [{ now }, counted, next] = [puzzlesIn(games), contests(games), rungs[reached]];
  const ladder = next
    ? t("rivals.up_next", { name: next.name, place: reached + 1, count: rungs.length })
    : t(rungs.length ? "rivals.all_beaten" : "rivals.about");
  const puzzles = now.length
    ? t("puzzles.waiting", { count: now.length })
    : t(waiting ? "puzzles.reviewing" : "puzzles.about", { count: waiting });
  return (
    <Page title={t("home.today")}>
      <DailyPanel />
      <TodayLink to="rivals" icon="bot" name={t("rivals.title")} line={ladder} />
      <TodayLink to="puzzles" icon="hint" name={t("puzzles.title")} line={puzzles} />
      <TodayLink
        to="games"
        icon="chart"
        name={t("home.games")}
        line={
          counted.length
            ? t("profile.summary", { wins: counted.filter(isWon).length, count: counted.length })
            : t("way.games")
        }
      />
      <a class="button way" href="#prizes">
        <Way icon="cards" name={t("home.prizes")} line={t("way.prizes")} end="next" />
      </a>
    </Page>
  );
}

export function Today({ detail }: { detail: string }) {
  const Screen = Object.hasOwn(SCREENS, detail) ? SCREENS[detail] : Ways;
  return <Screen />;
}
