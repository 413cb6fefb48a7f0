// Try again: a position from one of your own games, as you saw it.
import { CheatSheetButton } from "../cards/sheet.js";
import { Problem } from "../controls/controls.js";
import { announce } from "../controls/notices.js";
import { Page, TopBar, useTitle } from "../controls/page.js";
import { ownLook } from "../faces/looks.js";
import { useGames } from "../history/games.js";
import { noteTry, puzzlesIn, useReviewing } from "../history/puzzles.js";
import { checkRules } from "../host/host.js";
import { useFocus } from "../lib/focus.js";
import { t } from "../lib/i18n.js";
import { linkTo } from "../lib/route.js";
import { playSound } from "../lib/sound.js";
import { useAnswer } from "../lib/store.js";
import { classes, html, useEffect, useMemo, useRef, useState } from "../lib/ui.js";
import { sittersOf } from "../replay/sitters.js";
import { Board } from "../table/board.js";
import { Hand } from "../table/hand.js";
import { useShortcuts } from "../table/shortcuts.js";
import { moveWords, numeral, reasonWords } from "../words/cards.js";

/** @typedef {import("../history/puzzles.js").Posed} Posed */

/** @type {GameEvent[]} */
const NO_EVENTS = [];

/** @param {{onClick: () => void}} props */
const NextButton = ({ onClick }) =>
  html`<button class="button primary" ref=${useFocus()} onClick=${onClick}>${t("learn.next")}</button>`;

/** Where no one fact explains it, the playouts do. @param {Mistake} mistake */
const whyWords = ({ reason, cost }) =>
  reason.code === "best_odds"
    ? t("puzzles.odds", { count: Math.round(100 * cost) })
    : reasonWords(reason);

/** @param {{posed: Posed, sheet: Sheet, players: Player[], onNext: () => void}} props */
function Position({ posed, sheet, players, onNext }) {
  const { names, seat } = posed.game;
  const { mistake, right } = posed.puzzle;
  const [chosen, setChosen] = useState(/** @type {Move | null} */ (null));
  const view = chosen ? { ...posed.puzzle.view, legal: [], barred: [] } : posed.puzzle.view;
  const sitters = sittersOf(players, [{ name: names[seat], ...ownLook() }]);
  const isRight = chosen && right.includes(chosen.move);
  const [better, played] = [mistake.better, mistake.played].map((move) => moveWords(move, names, sheet)); // prettier-ignore
  const verdict = !isRight ? "puzzles.wrong" : chosen.move === mistake.better.move ? "puzzles.right" : "puzzles.as_good"; // prettier-ignore
  const words = chosen
    ? `${t(verdict, { better, chosen: moveWords(chosen, names, sheet) })} ${whyWords(mistake)}`
    : t("puzzles.ask", { total: numeral(view.total) });
  const then = chosen && t(chosen.move === mistake.played.move ? "puzzles.same" : "puzzles.then", { played }); // prettier-ignore
  useEffect(() => void announce(`${words} ${then ?? ""}`), [words]);
  useShortcuts({ view, sheet, names, status: words });
  /** @param {Move} move */
  function choose(move) {
    const isRight = right.includes(move.move);
    setChosen(move);
    playSound(isRight ? "star" : "nearly");
    noteTry(posed, isRight).catch(() => {});
  }
  return html`<main>
    <${Board} table=${view} sitters=${sitters} sheet=${sheet} me=${seat} lives=${Math.max(...view.lives)} pile=${view.pile}
      log=${NO_EVENTS} latest=${NO_EVENTS} />
    <div class="dock">
      <div class=${classes("status lesson puzzle", isRight && "solved")}>
        <p>${words} ${then && html`<small>${then}</small>`}</p>
        ${chosen && html`<${NextButton} onClick=${onNext} />`}
      </div>
      <${Hand} view=${view} sheet=${sheet} sitters=${sitters} onMove=${choose} />
    </div>
  </main>`;
}

/** @param {{posed: Posed, left: number, onNext: () => void}} props */
function Posing({ posed, left, onNext }) {
  const { rules, players } = useMemo(() => JSON.parse(posed.game.record), []);
  const { value: sheet, error, retry } = useAnswer(() => checkRules(rules), null);
  useTitle(t("puzzles.title"));
  return html`<div class="game">
    <${TopBar} title=${t("puzzles.to_go", { count: left })} back="#today">
      ${sheet && html`<${CheatSheetButton} sheet=${sheet} icon="rules" />`}
    <//>
    ${sheet ? html`<${Position} posed=${posed} sheet=${sheet} players=${players} onNext=${onNext} />` : html`<main class="stalled"><${Problem} error=${error} onRetry=${retry} /></main>`}
  </div>`;
}

/** @param {Posed} posed */
const keyOf = ({ game, puzzle }) => `${game.id} ${puzzle.mistake.number}`;

export function Puzzles() {
  const { value: games, error, retry } = useGames();
  const [done, setDone] = useState(/** @type {string[]} */ ([]));
  const { now, later } = puzzlesIn(games ?? []);
  const due = now.filter((posed) => !done.includes(keyOf(posed)));
  // It stays on show once it has been answered, and is no longer due.
  const shown = useRef(/** @type {Posed | undefined} */ (undefined));
  if (!shown.current || done.includes(keyOf(shown.current))) shown.current = due[0];
  const posed = shown.current;
  const waiting = useReviewing(posed ? [] : (games ?? []));
  if (posed) {
    const left = 1 + due.filter((other) => keyOf(other) !== keyOf(posed)).length;
    return html`<${Posing} key=${keyOf(posed)} posed=${posed} left=${left} onNext=${() => setDone([...done, keyOf(posed)])} />`;
  }
  return html`<${Page} title=${t("puzzles.title")} back="#today">
    <${Problem} error=${error} onRetry=${retry} />
    ${
      games &&
      html`<div class="panel" role="status">
        <h2>${waiting ? t("puzzles.reviewing", { count: waiting }) : t(done.length ? "puzzles.done" : "puzzles.none")}</h2>
        <p>${later ? t("puzzles.later", { count: later }) : t("puzzles.about")}</p>
      </div>`
    }
    <a class="button primary" href=${linkTo("#today")}>${t("home.today")}</a>
  <//>`;
}
