// A minute's lessons, played on set positions. The host's engine makes every move.

import { useEffect, useRef, useState } from "preact/hooks";
import type { Barred, Move, Sheet } from "#protocol";
import { go } from "#ui/browser/route";
import { CardRow, CheatSheetButton } from "#ui/cards";
import { announce, notify, Page, Panel, Problem, TopBar, useTitle } from "#ui/controls";
import { ownLook } from "#ui/faces";
import { useAnswer } from "#ui/hooks";
import { t } from "#ui/i18n";
import { checkRules, query } from "#client/host";
import { stuckIn } from "#client/session/drama";
import { NextButton } from "#game/next-button";
import { useSoloGame } from "#game/solo-game";
import { Board } from "#game/table/board";
import { Hand } from "#game/table/hand";
import { narrate } from "#game/table/narrator";
import { useShortcuts } from "#game/table/shortcuts";
import { isStuck, WayOut } from "#game/table/way-out";

const RULES = "first-game";
const OTHERS = ["Pip", "Dot"];
const THEIR_HANDS = [
  ["2C", "2D", "7D"],
  ["3C", "5S", "8S"],
];
const LESSONS = [
  { name: "adding", total: 12, hand: ["7H", "3S", "5D"], play: "7H" },
  { name: "faces", total: 40, hand: ["6S", "QD", "2H"], play: "QD" },
  { name: "ace", total: 92, hand: ["8H", "JS", "AS"], play: "AS +1" },
  { name: "ten", total: 98, hand: ["10D", "5C", "6H"], play: "10D -10" },
  { name: "four", total: 99, hand: ["7S", "4D", "QC"], play: "4D" },
  { name: "nine", total: 99, hand: ["2S", "8D", "9C"], play: "9C" },
  { name: "king", total: 30, hand: ["KS", "3H", "6D"], play: "KS" },
  { name: "stuck", total: 97, hand: ["5H", "QS", "8C"], play: "fold" },
];

function PlayNow() {
  const { run: deal, busy, error } = useSoloGame(RULES);
  return (
    <>
      <Problem error={error} />
      <button class="button primary big" aria-busy={busy} onClick={() => deal()}>
        {t("home.play")}
      </button>
    </>
  );
}

const Tips = ({ sheet }: { sheet: Sheet }) => (
  <Page title={t("learn.done")}>
    <Panel title={t("learn.tip_shield")}>
      <CardRow cards={["4D", "9C", "10H", "KS"]} sheet={sheet} />
      <p>{t("learn.tip_shield_why")}</p>
    </Panel>
    <Panel title={t("learn.tip_king")}>
      <p>{t("learn.tip_king_why")}</p>
    </Panel>
    <div class="foot">
      <PlayNow />
    </div>
  </Page>
);

function Lesson({ step, sheet, onNext }: { step: number; sheet: Sheet; onNext: () => void }) {
  const { name, total, hand, play } = LESSONS[step];
  const [made, setMade] = useState<{ step: number; move: Move } | null>(null);
  const move = made?.step === step ? made.move : undefined;
  const position = {
    rules: RULES,
    hands: [hand, ...THEIR_HANDS],
    total,
    stock: ["6C"],
    moves: move ? [play] : [],
  };
  const { value, error, current, retry } = useAnswer(() => query("position", position), position);
  const names = [t("home.default_name"), ...OTHERS];
  const own = ownLook();
  const colours = (["yellow", "red", "sky"] as const).filter((each) => each !== own.colour);
  const sitters = names.map((name, seat) =>
    seat
      ? { name, bot: true, face: name.toLowerCase(), colour: colours[seat - 1] }
      : { name, ...own },
  );
  const done = Boolean(move && current && !error);
  const words = t(`lesson.${name}${done ? "_done" : ""}`);
  useEffect(() => {
    if (!value) return;
    narrate(value.events, sitters, sheet);
    announce(words);
  }, [value]);
  const view = value && (done || !current ? { ...value.view, legal: [], barred: [] } : value.view);
  const barred = useRef<Barred[]>([]);
  if (view?.barred.length) barred.current = view.barred;
  useShortcuts({ view, sheet, names, status: words });
  if (!view || error)
    return (
      <main class="stalled">
        <Problem error={error} onRetry={retry} />
      </main>
    );

  const attempt = (chosen: Move) =>
    chosen.move === play ? setMade({ step, move: chosen }) : notify(t("learn.other_card"));
  return (
    <main>
      <Board
        table={view}
        sitters={sitters}
        sheet={sheet}
        me={0}
        lives={sheet.lives}
        pile={view.pile}
        log={value.events}
        latest={value.events}
        stuck={stuckIn(value.events, [], view.lives, barred.current)}
      />
      <div class="dock">
        <div class="status lesson">
          <p>{words}</p>
          {done && <NextButton onClick={onNext} />}
          {isStuck(view) && <WayOut view={view} onMove={attempt} />}
        </div>
        <Hand
          view={view}
          sheet={sheet}
          sitters={sitters}
          suggested={play.split(" ")[0]}
          onMove={attempt}
        />
      </div>
    </main>
  );
}

/** The address holds the lessons done, so a reload keeps the place and Back goes back one. */
export function Tutorial({ detail }: { detail: string }) {
  const step = /^\d$/.test(detail) ? Math.min(Number(detail), LESSONS.length) : 0;
  const { value: sheet, error, retry } = useAnswer(() => checkRules(RULES));
  useTitle(t("home.learn"));
  if (!sheet)
    return error ? (
      <Page title={t("home.learn")}>
        <Problem error={error} onRetry={retry} />
      </Page>
    ) : null;
  if (step === LESSONS.length) return <Tips sheet={sheet} />;
  return (
    <div class="game">
      <TopBar title={t("learn.progress", { step: step + 1, steps: LESSONS.length })} back="">
        <CheatSheetButton sheet={sheet} icon="rules" />
      </TopBar>
      <Lesson step={step} sheet={sheet} onNext={() => go(`#learn/${step + 1}`)} />
    </div>
  );
}
