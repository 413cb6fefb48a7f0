// Who you are on this device, how you have done, and every game.
import { Panel, Problem } from "../controls/controls.js";
import { Page } from "../controls/page.js";
import { ownLook } from "../faces/looks.js";
import { NameAndFace } from "../faces/picker.js";
import { useGames } from "../history/games.js";
import { GameList } from "../history/list.js";
import { useReviewing } from "../history/puzzles.js";
import { catalogue, t } from "../lib/i18n.js";
import { prefs } from "../lib/prefs.js";
import { useStore } from "../lib/store.js";
import { html } from "../lib/ui.js";
import { streakOf, useDays } from "./days.js";

/** @typedef {import("../history/games.js").Kept} Kept */

const BARS = 8;
const NAME_LENGTH = 24;

/** A game that was given up is no result, unless they were out by then, or a party's buzzer ended it. @param {Kept[]} games */
export const contests = (games) =>
  games.filter(
    ({ kind, stopped, out }) => kind !== "sums" && (!stopped || out || kind === "party"),
  );

/** @param {Kept} game */
export const isWon = ({ winner, seat }) => winner === seat;

/** @param {Kept[]} games newest first */
function winningRuns(games) {
  const runs = games.map((game) => Number(isWon(game))).join("").split("0"); // prettier-ignore
  return { now: runs[0].length, best: Math.max(...runs.map(({ length }) => length)) };
}

/** @param {Kept[]} games */
function shareOfBest(games) {
  /** @param {"best" | "choices"} what */
  const sum = (what) => games.reduce((all, { review }) => all + (review?.[what] ?? 0), 0);
  return sum("best") / sum("choices");
}

/** The games in as many equal runs as there are bars, oldest first. @param {{games: Kept[]}} props */
function BestMoves({ games }) {
  const { language } = catalogue.value;
  const percent = new Intl.NumberFormat(language, { style: "percent" });
  const date = new Intl.DateTimeFormat(language, { day: "numeric", month: "numeric" });
  const each = Math.ceil(games.length / BARS);
  const runs = Array.from({ length: Math.ceil(games.length / each) }, (_, n) => games.slice(n * each, (n + 1) * each)).reverse(); // prettier-ignore
  return html`<p>${t("profile.best_moves_are", { share: percent.format(shareOfBest(games)) })}</p>
    <ol class="over-time">
      ${runs.map(
        (run) => html`<li style=${{ "--share": shareOfBest(run) }}>
          <b>${percent.format(shareOfBest(run))}</b><i /><small>${date.format(run[0].at)}</small>
        </li>`,
      )}
    </ol>
    <p class="soft">${t("profile.bars", { count: each })}</p>`;
}

export function Profile() {
  const { name } = useStore(prefs);
  const { value: games, error, retry } = useGames();
  const waiting = useReviewing(games ?? []);
  const [counted, daily] = [contests(games ?? []), streakOf(useDays())];
  const [runs, judged] = [winningRuns(counted), (games ?? []).filter(({ review }) => review?.choices)]; // prettier-ignore
  const figures = [
    [counted.filter(isWon).length, t("profile.wins"), t("profile.of_games", { count: counted.length })],
    [runs.now, t("profile.run"), t("profile.at_best", { count: runs.best })],
    [daily.now, t("profile.days"), t("profile.at_best", { count: daily.best })],
  ]; // prettier-ignore
  return html`<${Page} title=${t("home.games")} back="#today">
    <div class="panel">
      <${NameAndFace} look=${ownLook()} value=${name} maxlength=${NAME_LENGTH} placeholder=${t("home.default_name")}
        onInput=${(/** @type {string} */ name) => prefs.set({ name: name.trimStart() })} />
      <ul class="figures">${figures.map(([figure, what, more]) => html`<li><b>${figure}</b> ${what} <small>${more}</small></li>`)}</ul>
    </div>
    <${Problem} error=${error} onRetry=${retry} />
    ${
      (judged.length > 0 || waiting > 0) &&
      html`<${Panel} title=${t("profile.best_moves")}>
        ${judged.length > 0 && html`<${BestMoves} games=${judged} />`}
        ${waiting > 0 && html`<p class="soft">${t("puzzles.reviewing", { count: waiting })}</p>`}
      <//>`
    }
    ${games && html`<${GameList} games=${games} /><p class="soft">${t(games.length ? "profile.kept" : "profile.none")}</p>`}
  <//>`;
}
