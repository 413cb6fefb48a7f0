// Try again: a position from one of your own games, as you saw it.

import { useEffect, useMemo, useRef, useState } from "preact/hooks";
import type { GameEvent, Mistake, Move, Player, Sheet } from "#protocol";
import { linkTo } from "#ui/browser/route";
import { playSound } from "#ui/browser/sound";
import { CheatSheetButton } from "#ui/cards";
import { announce, Page, Problem, TopBar, useTitle } from "#ui/controls";
import { classes } from "#ui/dom";
import { ownLook } from "#ui/faces";
import { useAnswer } from "#ui/hooks";
import { t } from "#ui/i18n";
import { moveWords, numeral, reasonWords } from "#ui/words";
import { useGames } from "#client/history/games";
import { noteTry, puzzlesIn, useReviewing, type DuePuzzle } from "#client/history/puzzles";
import { checkRules } from "#client/host";
import { NextButton } from "#game/next-button";
import { sittersOf } from "#game/sitters";
import { Board } from "#game/table/board";
import { Hand } from "#game/table/hand";
import { useShortcuts } from "#game/table/shortcuts";

const NO_EVENTS: GameEvent[] = [];

/** Where no one fact explains it, the playouts do. */
const whyWords = ({ reason, cost }: Mistake) =>
  reason.code === "best_odds"
    ? t("puzzles.odds", { count: Math.round(100 * cost) })
    : reasonWords(reason);

interface PositionProps {
  posed: DuePuzzle;
  sheet: Sheet;
  players: Player[];
  onNext: () => void;
}

function Position({ posed, sheet, players, onNext }: PositionProps) {
  const { names, seat } = posed.game;
  const { mistake, right } = posed.puzzle;
  const [chosen, setChosen] = useState<Move | null>(null);
  const view = chosen ? { ...posed.puzzle.view, legal: [], barred: [] } : posed.puzzle.view;
  const sitters = sittersOf(players, [{ name: names[seat], ...ownLook() }]);
  const isRight = chosen && right.includes(chosen.move);
  const [better, played] = [mistake.better, mistake.played].map((move) =>
    moveWords(move, names, sheet),
  );
  const verdict = !isRight
    ? "puzzles.wrong"
    : chosen.move === mistake.better.move
      ? "puzzles.right"
      : "puzzles.as_good";
  const words = chosen
    ? `${t(verdict, { better, chosen: moveWords(chosen, names, sheet) })} ${whyWords(mistake)}`
    : t("puzzles.ask", { total: numeral(view.total) });
  const then =
    chosen && t(chosen.move === mistake.played.move ? "puzzles.same" : "puzzles.then", { played });
  useEffect(() => void announce(`${words} ${then ?? ""}`), [words]);
  useShortcuts({ view, sheet, names, status: words });
  function choose(move: Move) {
    const isRight = right.includes(move.move);
    setChosen(move);
    playSound(isRight ? "star" : "nearly");
    noteTry(posed, isRight).catch(() => {});
  }
  return (
    <main>
      <Board
        table={view}
        sitters={sitters}
        sheet={sheet}
        me={seat}
        lives={Math.max(...view.lives)}
        pile={view.pile}
        log={NO_EVENTS}
        latest={NO_EVENTS}
      />
      <div class="dock">
        <div class={classes("status lesson puzzle", isRight && "solved")}>
          <p>
            {words} {then && <small>{then}</small>}
          </p>
          {chosen && <NextButton onClick={onNext} />}
        </div>
        <Hand view={view} sheet={sheet} sitters={sitters} onMove={choose} />
      </div>
    </main>
  );
}

function PuzzleScreen({
  posed,
  left,
  onNext,
}: {
  posed: DuePuzzle;
  left: number;
  onNext: () => void;
}) {
  const { rules, players } = useMemo(() => JSON.parse(posed.game.record), []);
  const { value: sheet, error, retry } = useAnswer(() => checkRules(rules));
  useTitle(t("puzzles.title"));
  return (
    <div class="game">
      <TopBar title={t("puzzles.to_go", { count: left })} back="#today">
        {sheet && <CheatSheetButton sheet={sheet} icon="rules" />}
      </TopBar>
      {sheet ? (
        <Position posed={posed} sheet={sheet} players={players} onNext={onNext} />
      ) : (
        <main class="stalled">
          <Problem error={error} onRetry={retry} />
        </main>
      )}
    </div>
  );
}

const keyOf = ({ game, puzzle }: DuePuzzle) => `${game.id} ${puzzle.mistake.number}`;

export function Puzzles() {
  const { value: games, error, retry } = useGames();
  const [done, setDone] = useState<string[]>([]);
  const { now, later } = puzzlesIn(games ?? []);
  const due = now.filter((posed) => !done.includes(keyOf(posed)));
  // It stays on show once it has been answered, and is no longer due.
  const shown = useRef<DuePuzzle | undefined>(undefined);
  if (!shown.current || done.includes(keyOf(shown.current))) shown.current = due[0];
  const posed = shown.current;
  const waiting = useReviewing(posed ? [] : (games ?? []));
  if (posed) {
    const left = 1 + due.filter((other) => keyOf(other) !== keyOf(posed)).length;
    return (
      <PuzzleScreen
        key={keyOf(posed)}
        posed={posed}
        left={left}
        onNext={() => setDone([...done, keyOf(posed)])}
      />
    );
  }
  return (
    <Page title={t("puzzles.title")} back="#today">
      <Problem error={error} onRetry={retry} />
      {games && (
        <div class="panel" role="status">
          <h2>
            {waiting
              ? t("puzzles.reviewing", { count: waiting })
              : t(done.length ? "puzzles.done" : "puzzles.none")}
          </h2>
          <p>{later ? t("puzzles.later", { count: later }) : t("puzzles.about")}</p>
        </div>
      )}
      <a class="button primary" href={linkTo("#today")}>
        {t("home.today")}
      </a>
    </Page>
  );
}
