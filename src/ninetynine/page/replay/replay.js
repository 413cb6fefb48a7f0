// A finished game with every hand open, one move at a time.
import { ask } from "../host/host.js";
import { t } from "../lib/i18n.js";
import { useAnswer } from "../lib/store.js";
import { classes, html, typed, useEffect, useMemo, useState } from "../lib/ui.js";
import { CardRow } from "../cards/card.js";
import { FileButton, IconButton, Panel, Problem } from "../controls/controls.js";
import { SettingsButton } from "../controls/settings.js";
import { Page } from "../controls/page.js";
import { CheatSheetButton } from "../cards/sheet.js";
import { Face } from "../faces/face.js";
import { ConfirmButton } from "../controls/dialog.js";
import { ownLook } from "../faces/looks.js";
import { deleteGame, gameCalled, idOf, useGames } from "../history/games.js";
import { GameList } from "../history/list.js";
import { download } from "../lib/files.js";
import { go } from "../lib/route.js";
import { sittersOf } from "./sitters.js";
import { Board } from "../table/board.js";
import { rulesName } from "../words/rules.js";
import { tokenFor } from "../room/tickets.js";
import { stepsOf } from "./steps.js";
import { eventWords } from "../words/events.js";
import { Coach } from "./coach.js";
import { RoundCharts } from "./charts.js";

const [STEP_MS, STUCK_MS] = [1100, 3500];

/** @typedef {Replayed & {record: Blob, kept?: import("../history/games.js").Kept}} Game */

/** A game of a room's, or one from the history, or else a file. @param {{code?: string, game?: string, detail?: string}} which @param {Blob | null} file @param {AbortSignal} signal */
async function recordOf({ code, game, detail }, file, signal) {
  if (!code && (file || !detail)) return file ? { record: file } : null;
  const which = code && { code, game: Number(game) || null, token: tokenFor(code) };
  const served = which && (await ask("record", which, { signal }));
  const kept = await gameCalled(served ? idOf(served.text) : (detail ?? "")).catch(() => undefined);
  const text = served ? served.text : kept?.record;
  if (!text) throw { code: "no_record" };
  return { record: new Blob([text]), kept };
}

/** Without a game to show: the history to choose from. */
function Choosing() {
  const { value: games = [] } = useGames();
  return html`<p>${t("replay.help")}</p><${GameList} games=${games} />`;
}

/** @param {{kept: import("../history/games.js").Kept}} props */
const KeptActions = ({ kept }) =>
  html`<div class="row">
    <button class="button" onClick=${() => download(`99-${kept.id}.json`, new Blob([kept.record], { type: "application/json" }))}>${t("history.download")}</button>
    <${ConfirmButton} label=${t("history.delete")} question=${t("history.delete_sure")} onYes=${() => deleteGame(kept).then(() => go("#today/games", true))} />
  </div>`;

/** @param {{code?: string, game?: string, detail?: string, back?: string, me?: string, members?: Member[]}} props `detail` is a game of the history's. */
export default function Replay({
  code,
  game,
  detail,
  back = detail ? "#today/games" : "",
  me,
  members,
}) {
  const [file, setFile] = useState({ count: 0, blob: /** @type {Blob | null} */ (null) });
  const { value, error, current, retry } = useAnswer(
    async (signal) => {
      const found = await recordOf({ code, game, detail }, detail ? null : file.blob, signal);
      return found && { ...found, ...(await ask("replay", { file: found.record }, { signal })) };
    },
    [code, game, detail, file.count],
  );
  const kept = value?.kept;
  const own = kept && { name: kept.names[kept.seat], ...ownLook() };
  const shown = current && !error && value;
  return html`<${Page} title=${t("replay.title")} back=${back} wide=${Boolean(shown)}
    menu=${shown ? html`<${CheatSheetButton} sheet=${shown.sheet} icon="rules" /><${SettingsButton} icon="settings" />` : undefined}>
    <${Problem} error=${current ? error : null} onRetry=${retry} />
    ${!current && html`<p class="soft" role="status">${t("replay.loading")}</p>`}
    ${shown && html`<${Viewer} key=${shown} game=${shown} me=${me ?? own?.name} members=${members ?? (own && [own])} />`}
    ${shown && kept && !code && html`<${KeptActions} kept=${kept} />`}
    ${
      !code &&
      !detail &&
      html`<${FileButton} label=${t("replay.open")}
          onFile=${(/** @type {File} */ blob) => setFile({ count: file.count + 1, blob })} />
        ${!shown && html`<${Choosing} />`}`
    }
  <//>`;
}

/** @param {{game: Game, me?: string, members?: Sitter[]}} props */
function Viewer({ game, me, members = [] }) {
  const { moments, players, sheet, stopped } = game;
  const steps = useMemo(() => stepsOf(moments), []);
  const [place, setPlace] = useState(0);
  const [running, setRunning] = useState(false);
  const last = steps.length - 1;
  const step = steps[place];
  const [names, sitters] = [players.map(({ name }) => name), sittersOf(players, members)];
  const told = step.events.map((event) => eventWords(event, names, sheet));
  const story = [stopped && place === last && t("results.stopped"), ...told]
    .filter(Boolean)
    .join(" ");
  useEffect(() => {
    if (!running || place === last) return setRunning(false);
    const timer = setTimeout(() => setPlace(place + 1), step.stuck ? STUCK_MS : STEP_MS);
    return () => clearTimeout(timer);
  }, [running, place]);
  /** @param {number} next */
  function jump(next) {
    setRunning(false);
    setPlace(next);
  }
  /** @param {number} next */
  const reveal = (next) => (jump(next), scrollTo(0, 0));

  /** @param {number} number */
  const revealMove = (number) =>
    reveal(steps.findIndex((each) => each.number === number && !each.stuck));

  const about = [
    rulesName(sheet),
    t("board.round", { round: step.round }),
    stopped && t("replay.stopped"),
  ];
  return html`<div class="replay">
    <div class="stack">
      <h2>${about.filter(Boolean).join(" · ")}</h2>
      <${Board} table=${{ ...step, hand_sizes: step.hands.map(({ length }) => length) }} sitters=${sitters} sheet=${sheet}
        me=${me && names.includes(me) ? names.indexOf(me) : null} lives=${moments[0].lives[0]} pile=${step.pile} log=${step.log}
        latest=${step.events} stuck=${step.stuck} />
      <div class="transport">
        <${IconButton} icon="back" label=${t("replay.previous")} repeats off=${place === 0} onClick=${() => jump(place - 1)} />
        <${IconButton} icon=${running ? "pause" : "play"} label=${t(running ? "menu.pause" : "replay.run")}
          off=${place === last} onClick=${() => setRunning(!running)} />
        <${IconButton} icon="next" label=${t("replay.next")} repeats off=${place === last} onClick=${() => jump(place + 1)} />
        <input type="range" min="0" max=${last} value=${place} aria-label=${t("replay.scrub")}
          aria-valuetext=${t("replay.place", { number: place, last })}
          onInput=${(/** @type {Event} */ event) => jump(Number(typed(event)))} />
      </div>
      <p class="story" aria-live="polite">${story}</p>
    </div>
    <ol class="open-hands" aria-label=${t("replay.hands")}>
      ${sitters.map(
        (
          sitter,
          seat,
        ) => html`<li class=${classes(step.turn === seat && "to-play")} aria-current=${step.turn === seat}>
          <span class="who"><${Face} of=${sitter} /><bdi translate=${false}>${sitter.name}</bdi></span>
          <${CardRow} cards=${step.hands[seat]} sheet=${sheet} />
        </li>`,
      )}
    </ol>
    <${Coach} game=${game} me=${me} onShow=${revealMove} />
    <${Panel} title=${t("replay.chart")}><${RoundCharts} game=${{ ...game, moments: steps }} place=${place} onShow=${reveal} /><//>
  </div>`;
}
