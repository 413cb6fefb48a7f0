// For a table with its own deck. This page keeps the entries; the server's engine adds them up.
import { ask, checkRules } from "../lib/api.js";
import { useWakeLock } from "../lib/awake.js";
import { once } from "../lib/focus.js";
import { t } from "../lib/i18n.js";
import { useSaved } from "../lib/saved.js";
import { useAnswer } from "../lib/store.js";
import { html, useRef, useState } from "../lib/ui.js";
import { GroupButton } from "../parts/card.js";
import { IconButton, Problem, Switch } from "../parts/controls.js";
import { ConfirmButton, DialogButton } from "../parts/dialog.js";
import { notify } from "../parts/notices.js";
import { Page, TopBar, useTitle } from "../parts/page.js";
import { SettingsButton } from "../parts/settings.js";
import { CheatSheetButton } from "../parts/sheet.js";
import { Board } from "../table/board.js";
import { Chooser, isOneWay } from "../table/chooser.js";
import { narrate } from "../table/narrator.js";
import { Podium } from "../table/podium.js";
import { barredWords, groupName } from "../words/cards.js";
import { refusalWords } from "../words/rules.js";
import { ScoreSetup } from "./score-setup.js";

/** @typedef {{names: string[], rules: RuleFile, dealer: number, counting: boolean, entries: (string | number)[]}} Score */
/** @typedef {{table: TableState, events: GameEvent[], legal: Move[], barred: Barred[], places: number[]}} Tally */

/** @param {Score} score @param {string} [card] @returns {Promise<Tally>} */
const addUp = ({ names, rules, dealer, entries }, card) =>
  ask("page/score", { rules, players: names.length, dealer, entries, card });

export default function Scorekeeper() {
  const [score, setScore] = useSaved("score", /** @type {Score | null} */ (null));
  if (!score) return html`<${ScoreSetup} onStart=${setScore} />`;
  return html`<${Scoring} score=${score} setScore=${setScore} />`;
}

/** @param {{score: Score, setScore: (score: Score | null) => void}} props */
function Scoring({ score, setScore }) {
  const { names, entries, counting } = score;
  const [offer, setOffer] = useState(/** @type {Tally | null} */ (null));
  const [latest, setLatest] = useState(/** @type {GameEvent[]} */ ([]));
  const { value: sheet } = useAnswer(() => checkRules(score.rules), score.rules);
  const { value: tally, error } = useAnswer(() => addUp(score), [entries, score.dealer]);
  // Taps queue up, since a quick table is quicker than a slow network.
  const queue = useRef(Promise.resolve());
  const newest = useRef(score);
  newest.current = score;
  useWakeLock();
  useTitle(t("home.score"));
  if (!sheet || !tally)
    return html`<${Page} title=${t("home.score")}><${Problem} error=${error} /><//>`;

  /** @param {() => Promise<unknown>} job */
  function inTurn(job) {
    setOffer(null);
    queue.current = queue.current.then(job).then(
      () => {},
      (refusal) => notify(refusalWords(refusal)),
    );
  }
  /** @param {string | number} entry */
  const enter = async (entry) => {
    const next = { ...newest.current, entries: [...newest.current.entries, entry] };
    const { events } = await addUp(next);
    setScore((newest.current = next));
    setLatest(events);
    narrate(events, names, sheet);
  };
  /** @param {Group} group */
  const tapCard = (group) =>
    inTurn(async () => {
      const ways = await addUp(newest.current, group.cards[0]);
      if (isOneWay(ways)) await enter(ways.legal[0].move);
      else if (ways.legal.length) setOffer(ways);
      else if (ways.barred.length)
        notify(`${groupName(group)}: ${barredWords(ways.barred[0], sheet.limit)}`);
    });
  const undo = () =>
    inTurn(async () => {
      setScore(
        (newest.current = { ...newest.current, entries: newest.current.entries.slice(0, -1) }),
      );
      setLatest([]);
      notify(t("score.undone"));
    });
  /** @param {number} seat */
  const stuck = (seat) => once(() => inTurn(() => enter(seat)));

  const { table, events } = tally;
  if (table.turn === null) {
    return html`<${Page} title=${t("results.title")}>
      <${Podium} table=${table} places=${tally.places} players=${names.map((name) => ({ name }))} />
      <div class="row">
        <button class="button" onClick=${undo}>${t("score.undo")}</button>
        <button class="button" onClick=${() => setScore(null)}>${t("results.lobby")}</button>
      </div>
      <div class="foot">
        <button class="button primary big"
          onClick=${() => (setLatest([]), setScore({ ...score, entries: [], dealer: (score.dealer + 1) % names.length }))}>
          ${t("results.rematch")}
        </button>
      </div>
    <//>`;
  }

  const leader = names[table.turn];
  return html`<div class="game no-log">
    <${TopBar} title=${t("board.round", { round: table.round })} back="">
      <${IconButton} icon="undo" label=${t("score.undo")} off=${!entries.length} onClick=${undo} />
      <${CheatSheetButton} sheet=${sheet} icon="rules" />
      <${DialogButton} icon="menu" label=${t("menu.title")}>
        <${Switch} label=${t("score.counting")} note=${t("score.counting_note")} on=${counting}
          onChange=${(/** @type {boolean} */ counting) => setScore({ ...score, counting })} />
        <${SettingsButton} />
        <${ConfirmButton} label=${t("score.new")} question=${t("score.new_sure")} onYes=${() => setScore(null)} />
      <//>
    <//>
    <main>
      <${Board} table=${counting ? table : { ...table, turn: null }} sitters=${names.map((name) => ({ name }))}
        sheet=${sheet} top=${events[0]?.type === "played" ? events[0].card : undefined} log=${events} latest=${latest}>
        ${!counting && html`<p class="dealing">${t("score.deals", { name: names[table.dealer] })}</p>`}
      <//>
      <div class="dock">
        <div class="status">
          <p>${counting ? t("table.turn", { name: leader }) : t("score.who")}</p>
          ${counting && html`<button class="button danger" onClick=${stuck(table.turn)}>${t("score.stuck")}</button>`}
        </div>
        ${
          offer &&
          html`<${Chooser} key=${offer} ...${offer} before=${table.total} names=${names} sheet=${sheet}
            onCancel=${() => setOffer(null)} onMove=${(/** @type {Move} */ { move }) => inTurn(() => enter(move))} />`
        }
        ${
          counting
            ? html`<div class="card-grid pad" role="group" aria-label=${t("score.pad")}>
                ${sheet.groups.map(
                  (group, place) =>
                    html`<${GroupButton} group=${group} sheet=${sheet} home=${place === 0} onClick=${() => tapCard(group)} />`,
                )}
              </div>`
            : html`<div class="choices pad" role="group" aria-label=${t("score.who")}>
                ${names.map(
                  (name, seat) =>
                    table.in_round[seat] &&
                    html`<button key=${seat} class="button" onClick=${stuck(seat)}><bdi>${name}</bdi></button>`,
                )}
              </div>`
        }
      </div>
    </main>
  </div>`;
}
