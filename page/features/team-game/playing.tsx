// A turn on the board: the team chooses a card, the class works it out, and the teacher reveals it.

import { useEffect, useState } from "preact/hooks";
import type { OpenGame, Way } from "#protocol";
import { useBackToClose } from "#ui/browser/history";
import { playSound } from "#ui/browser/sound";
import { useWakeLock } from "#ui/browser/wake-lock";
import { CheatSheetButton } from "#ui/cards";
import { announce, IconButton, Page, Problem, TopBar, useTitle } from "#ui/controls";
import { Face } from "#ui/faces";
import { useAnswer } from "#ui/hooks";
import { list, t } from "#ui/i18n";
import { aloud, answerTo, aroundAnswer, numeral, solved, topicName } from "#ui/words";
import { query } from "#client/host";
import type { TeamGame } from "#client/storage/types";
import { newSeed } from "#client/topics";
import { MuteButton } from "#game/menu/buttons";
import { aimWords } from "#game/sums/at-the-table";
import { HelpPicture } from "#game/sums/pictures";
import { useClicker } from "./clicker";
import { Choices, Teams } from "./hands";
import { teamName, TEAMS } from "./teams";

type Stage = "choosing" | "asking" | "revealed";

interface Props {
  game: TeamGame;
  onChange: (game: TeamGame) => void;
  onLeave: () => void;
}

function Question({ way: { sum, help }, isRevealed }: { way: Way; isRevealed: boolean }) {
  if (!sum) return null;
  const [opening, closing] = aroundAnswer(sum);
  return (
    <>
      <p class="board-sum" translate={false}>
        {opening} {isRevealed ? <b class="revealed">{answerTo(sum)}</b> : <b>?</b>} {closing}
      </p>
      <div class="way-there">{isRevealed && help && <HelpPicture help={help} told />}</div>
    </>
  );
}

/** What the last move earned, or else what there is to aim for. */
function newsOf({ view, sheet, events }: OpenGame, before: number[]) {
  const scorers = view.points.flatMap((points, seat) =>
    points > (before[seat] ?? points) ? teamName(seat) : [],
  );
  const isNewRound = events.some(({ type }) => type === "dealt");
  const said = [
    scorers.length > 0 && t("teams.scored", { names: list(scorers) }),
    isNewRound && t("teams.new_round"),
  ];
  return said.filter(Boolean).join(" ") || aimWords(sheet);
}

function Turn({
  open,
  game,
  onChange,
  news,
}: Omit<Props, "onLeave"> & { open: OpenGame; news: string }) {
  const { view, ways } = open;
  const [{ stage, chosen }, set] = useState({ stage: "choosing" as Stage, chosen: 0 });
  const [way, name] = [ways[chosen], teamName(view.turn ?? 0)];
  const play = () => onChange({ ...game, moves: [...game.moves, way.move.move] });
  function ask(chosen: number) {
    set({ stage: "asking", chosen });
    playSound("play");
    announce(ways[chosen].sum ? aloud(ways[chosen].sum) : "");
  }
  function forward() {
    if (!way.sum || stage === "revealed") return play();
    if (stage === "choosing") return ask(chosen);
    set({ stage: "revealed", chosen });
    playSound("star");
    announce(solved(way.sum));
  }
  function back() {
    if (stage === "choosing") set({ stage, chosen: (chosen + 1) % ways.length });
    else set({ stage: stage === "revealed" ? "asking" : "choosing", chosen });
  }
  useClicker({ forward, back });
  useEffect(() => void announce(`${news} ${t("teams.choose", { name })}`), []);
  const next = !way.sum ? "carry" : stage;
  return (
    <>
      <div class="board-stage">
        {stage === "choosing" ? (
          <>
            <div class="board-total">
              <span class="total">{numeral(view.total)}</span>
              <p>{news}</p>
            </div>
            <div class="board-hand">
              <h2>{t(way.sum ? "teams.choose" : "teams.stuck", { name })}</h2>
              <Choices open={open} chosen={chosen} onChoose={ask} />
            </div>
          </>
        ) : (
          <div class="board-question">
            <Question way={way} isRevealed={stage === "revealed"} />
          </div>
        )}
      </div>
      <div class="board-buttons">
        <button class="button" aria-disabled={!way.sum} onClick={back}>
          {t(stage === "choosing" ? "teams.other_card" : "control.back")}
        </button>
        <button class="button primary" onClick={forward}>
          {t(`teams.next.${next}`)}
        </button>
      </div>
    </>
  );
}

function Winner({ seat, onAgain }: { seat: number; onAgain: () => void }) {
  const words = t("teams.won", { name: teamName(seat) });
  useEffect(() => {
    playSound("win");
    announce(words);
  }, []);
  return (
    <>
      <div class="board-stage board-winner">
        <Face of={TEAMS[seat]} mood="clap" />
        <h2>{words}</h2>
      </div>
      <div class="board-buttons">
        <button class="button primary" onClick={onAgain}>
          {t("children.again")}
        </button>
      </div>
    </>
  );
}

export function Playing({ game, onChange, onLeave }: Props) {
  const { value, error, retry } = useAnswer(
    async () => ({ asked: game, open: await query("teams", game) }),
    game,
  );
  const [points, setPoints] = useState<number[]>([]);
  useTitle(t("teams.title"));
  useWakeLock();
  useBackToClose(onLeave);
  if (!value || error)
    return (
      <Page
        title={t("teams.title")}
        menu={<IconButton icon="close" label={t("teams.leave")} onClick={onLeave} />}
      >
        <Problem error={error} onRetry={retry} />
      </Page>
    );
  // Until the host has answered, the last position stays, so a second press repeats the same move.
  const { asked, open } = value;
  function change(next: TeamGame) {
    setPoints(next.moves.length > asked.moves.length ? open.view.points : []);
    onChange(next);
  }
  return (
    <div class="on-felt">
      <div class="team-game">
        <TopBar title={topicName(game.topic)}>
          <IconButton
            icon="undo"
            label={t("score.undo")}
            off={!asked.moves.length}
            onClick={() => change({ ...asked, moves: asked.moves.slice(0, -1) })}
          />
          <CheatSheetButton sheet={open.sheet} icon="rules" />
          <MuteButton />
          <IconButton icon="close" label={t("teams.leave")} onClick={onLeave} />
        </TopBar>
        <main>
          <Teams open={open} />
          {open.view.winner === null ? (
            <Turn
              key={`${asked.seed} ${asked.moves.length}`}
              open={open}
              game={asked}
              onChange={change}
              news={newsOf(open, points)}
            />
          ) : (
            <Winner
              seat={open.view.winner}
              onAgain={() => change({ ...asked, seed: newSeed(), moves: [] })}
            />
          )}
        </main>
      </div>
    </div>
  );
}
