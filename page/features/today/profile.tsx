// Who you are on this device, how you have done, and every game.

import { Page, Panel, Problem } from "#ui/controls";
import { NameAndFace, ownLook } from "#ui/faces";
import { catalogue, t } from "#ui/i18n";
import { prefs } from "#ui/prefs";
import { useStore } from "#ui/store";
import { streakOf, useDays } from "#client/history/days";
import { contests, isWon, useGames, winningRuns, type SavedGame } from "#client/history/games";
import { useReviewing } from "#client/history/puzzles";
import { GameList } from "#game/history-list";

const BARS = 8;
const NAME_LENGTH = 24;

function shareOfBest(games: SavedGame[]) {
  const sum = (what: "best" | "choices") =>
    games.reduce((all, { review }) => all + (review?.[what] ?? 0), 0);
  return sum("best") / sum("choices");
}

/** The games in as many equal runs as there are bars, oldest first. */
function BestMoves({ games }: { games: SavedGame[] }) {
  const { language } = catalogue.value;
  const percent = new Intl.NumberFormat(language, { style: "percent" });
  const date = new Intl.DateTimeFormat(language, { day: "numeric", month: "numeric" });
  const each = Math.ceil(games.length / BARS);
  const runs = Array.from({ length: Math.ceil(games.length / each) }, (_, n) =>
    games.slice(n * each, (n + 1) * each),
  ).reverse();
  return (
    <>
      <p>{t("profile.best_moves_are", { share: percent.format(shareOfBest(games)) })}</p>
      <ol class="over-time">
        {runs.map((run) => (
          <li style={{ "--share": shareOfBest(run) }}>
            <b>{percent.format(shareOfBest(run))}</b>
            <i />
            <small>{date.format(run[0].at)}</small>
          </li>
        ))}
      </ol>
      <p class="soft">{t("profile.bars", { count: each })}</p>
    </>
  );
}

export function Profile() {
  const { name } = useStore(prefs);
  const { value: games, error, retry } = useGames();
  const waiting = useReviewing(games ?? []);
  const [counted, daily] = [contests(games ?? []), streakOf(useDays())];
  const [runs, judged] = [
    winningRuns(counted),
    (games ?? []).filter(({ review }) => review?.choices),
  ];
  const figures = [
    [
      counted.filter(isWon).length,
      t("profile.wins"),
      t("profile.of_games", { count: counted.length }),
    ],
    [runs.now, t("profile.run"), t("profile.at_best", { count: runs.best })],
    [daily.now, t("profile.days"), t("profile.at_best", { count: daily.best })],
  ];
  return (
    <Page title={t("home.games")} back="#today">
      <div class="panel">
        <NameAndFace
          look={ownLook()}
          value={name}
          maxLength={NAME_LENGTH}
          placeholder={t("home.default_name")}
          onInput={(name) => prefs.set({ name: name.trimStart() })}
        />
        <ul class="figures">
          {figures.map(([figure, what, more]) => (
            <li>
              <b>{figure}</b> {what} <small>{more}</small>
            </li>
          ))}
        </ul>
      </div>
      <Problem error={error} onRetry={retry} />
      {(judged.length > 0 || waiting > 0) && (
        <Panel title={t("profile.best_moves")}>
          {judged.length > 0 && <BestMoves games={judged} />}
          {waiting > 0 && <p class="soft">{t("puzzles.reviewing", { count: waiting })}</p>}
        </Panel>
      )}
      {games && (
        <>
          <GameList games={games} />
          <p class="soft">{t(games.length ? "profile.kept" : "profile.none")}</p>
        </>
      )}
    </Page>
  );
}
