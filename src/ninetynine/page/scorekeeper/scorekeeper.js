// For a table with its own deck.
import { useWakeLock } from "../lib/awake.js";
import { t } from "../lib/i18n.js";
import { useSaved } from "../lib/saved.js";
import { useStore } from "../lib/store.js";
import { html, useLayoutEffect, useState } from "../lib/ui.js";
import { GroupButton } from "../cards/card.js";
import { IconButton, Problem, Switch } from "../controls/controls.js";
import { ConfirmButton, DialogButton } from "../controls/dialog.js";
import { Page, TopBar, useTitle } from "../controls/page.js";
import { SettingsButton } from "../controls/settings.js";
import { CheatSheetButton } from "../cards/sheet.js";
import { Board } from "../table/board.js";
import { Chooser } from "../table/chooser.js";
import { laidIn } from "../table/drama.js";
import { Podium } from "../results/podium.js";
import { ScoreSetup } from "./setup.js";
import { Face } from "../faces/face.js";
import { ScoreSheet, sittersOf } from "./score-sheet.js";

/** @typedef {import("./score-sheet.js").Score} Score */

export default function Scorekeeper() {
  const [score, save] = useSaved("score", /** @type {Score | null} */ (null));
  const [counting, setCounting] = useSaved("score-counting", false);
  const countingSwitch = html`<${Switch} label=${t("score.counting")} note=${t("score.counting_note")}
    on=${counting} onChange=${setCounting} />`;
  if (!score) return html`<${ScoreSetup} onStart=${save}>${countingSwitch}<//>`;
  return html`<${Scoring} key=${String(score.names)} score=${score} save=${save} counting=${counting}>${countingSwitch}<//>`;
}

/** @param {{score: Score, save: (score: Score | null) => void, counting: boolean, children: Children}} props */
function Scoring({ score, save, counting: chosen, children }) {
  const [keeper] = useState(() => new ScoreSheet(score));
  const { sheet, tally, latest, stuck, rewinds, offer, waiting, error } = useStore(keeper.shown);
  const { names } = score;
  const sitters = sittersOf(names);
  const startOver = html`<${ConfirmButton} label=${t("score.new")} question=${t("score.new_sure")} onYes=${() => save(null)} />`;
  useLayoutEffect(keeper.follow, []);
  useWakeLock();
  useTitle(t("home.score"));
  if (!sheet || !tally) {
    return (
      error &&
      html`<${Page} title=${t("home.score")}>
        <${Problem} error=${error} onRetry=${() => keeper.load()} />
        ${startOver}
      <//>`
    );
  }

  const { table, events, turning } = tally;
  const needsCards = sheet.totals.length > 0;
  const counting = chosen || needsCards;
  if (tally.outcome || table.turn === null) {
    return html`<div class="on-felt"><${Page} title=${t("results.title")} fills>
      <${Podium} outcome=${tally.outcome} goal=${sheet.goal} players=${sitters} />
      <div class="row">
        <button class="button" onClick=${() => keeper.undo()}>${t("score.undo")}</button>
        <${ConfirmButton} label=${t("results.lobby")} question=${t("score.new_sure")} onYes=${() => save(null)} />
      </div>
      <div class="foot">
        <${ConfirmButton} look="primary big" label=${t("results.rematch")} question=${t("score.rematch_sure")} onYes=${() => keeper.rematch()} />
      </div>
    <//></div>`;
  }

  const asked = turning ? "score.turned" : "score.pad";
  const cards = html`<div class="card-grid pad" role="group" aria-label=${t(asked)}>
    ${sheet.groups.map(
      (group, place) =>
        html`<${GroupButton} group=${group} sheet=${sheet} home=${place === 0}
          onClick=${() => keeper.tapCard(group)} />`,
    )}
  </div>`;
  const people = html`<div class="choices pad" role="group" aria-label=${t("score.who")}>
    ${names.map(
      (name, seat) =>
        table.in_round[seat] &&
        html`<button key=${seat} class="button" onClick=${() => keeper.stuck(seat)}>
          <${Face} of=${sitters[seat]} /><bdi translate=${false}>${name}</bdi>
        </button>`,
    )}
  </div>`;
  return html`<div class="game">
    <${TopBar} title=${t("board.round", { round: table.round })} back="">
      <${IconButton} icon="undo" label=${t("score.undo")} off=${!score.entries.length && !waiting} onClick=${() => keeper.undo()} />
      <${IconButton} icon="redo" label=${t("score.redo")} off=${!score.undone?.length && !waiting} onClick=${() => keeper.redo()} />
      <${CheatSheetButton} sheet=${sheet} icon="rules" />
      <${DialogButton} icon="menu" label=${t("menu.title")}>${!needsCards && children}<${SettingsButton} />${startOver}<//>
    <//>
    <main>
      <${Board} key=${rewinds} table=${counting ? table : { ...table, turn: null }} sitters=${sitters} sheet=${sheet}
        lives=${tally.lives} pile=${events.some(({ type }) => type === "dealt") ? [] : laidIn(events)} log=${events} latest=${latest} stuck=${stuck}>
        ${!counting && html`<p class="dealing"><${Face} of=${sitters[table.dealer]} />${t("score.deals", { name: names[table.dealer] })}</p>`}
      <//>
      <div class="dock">
        <div class="status">
          <p>${t(counting ? asked : "score.who")}</p>
          ${counting && html`<p class="unseen">${t("table.turn", { name: names[table.turn] })}</p>`}
          ${counting && html`<button class="button danger" onClick=${() => keeper.stuck()}>${t("score.stuck")}</button>`}
        </div>
        ${
          offer &&
          html`<${Chooser} key=${offer} legal=${offer.legal} barred=${offer.barred}
            sitters=${sitters} sheet=${sheet} onCancel=${() => offer.choose()} onMove=${offer.choose} />`
        }
        ${counting ? cards : people}
      </div>
    </main>
  </div>`;
}
