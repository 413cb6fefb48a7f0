// For someone who plays alone: the day's deal, the next rival, puzzles, and their games.
import { Way } from "../controls/controls.js";
import { Page } from "../controls/page.js";
import { useGames } from "../history/games.js";
import { puzzlesIn, useReviewing } from "../history/puzzles.js";
import { t } from "../lib/i18n.js";
import { html } from "../lib/ui.js";
import { DailyPanel } from "./daily.js";
import { Profile, contests, isWon } from "./profile.js";
import { Puzzles } from "./puzzle.js";
import { Rivals, useLadder } from "./rivals.js";

/** @type {Record<string, () => Children>} */
const SCREENS = { games: Profile, puzzles: Puzzles, rivals: Rivals };
/** Only the latest are looked at here, so that an old phone is soon free to deal. */
const REVIEWED_HERE = 3;

/** @param {{to: string, icon: string, name: string, line: string}} props */
const Onward = ({ to, ...says }) =>
  html`<a class="button way" href="#today/${to}"><${Way} ...${says} end="next" /></a>`;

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
  return html`<${Page} title=${t("home.today")}>
    <${DailyPanel} />
    <${Onward} to="rivals" icon="bot" name=${t("rivals.title")} line=${ladder} />
    <${Onward} to="puzzles" icon="hint" name=${t("puzzles.title")} line=${puzzles} />
    <${Onward} to="games" icon="chart" name=${t("home.games")}
      line=${counted.length ? t("profile.summary", { wins: counted.filter(isWon).length, count: counted.length }) : t("way.games")} />
  <//>`;
}

/** @param {{detail: string}} props */
export default function Today({ detail }) {
  return html`<${Object.hasOwn(SCREENS, detail) ? SCREENS[detail] : Ways} />`;
}
