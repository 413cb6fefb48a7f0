import { ask } from "../host/host.js";
import { changeGame } from "../history/games.js";
import { t } from "../lib/i18n.js";
import { linkTo } from "../lib/route.js";
import { useAnswer } from "../lib/store.js";
import { html, useState } from "../lib/ui.js";
import { CardRow } from "../cards/card.js";
import { Panel, Problem, Select } from "../controls/controls.js";
import { moveWords, numeral, reasonWords } from "../words/cards.js";

const NOT_BEGUN = { ahead: 0, done: 0 };

/** The few moves that cost one player most. @param {{game: import("./replay.js").Game, me?: string, onShow: (place: number) => void}} props */
export function Coach({ game: { record, players, sheet, kept }, me, onShow }) {
  const names = players.map(({ name }) => name);
  const first = me && names.includes(me) ? names.indexOf(me) : players.findIndex(({ bot }) => !bot);
  const [seat, setSeat] = useState(Math.max(0, first));
  const [{ ahead, done }, setProgress] = useState(NOT_BEGUN);
  const { value, error, current, retry } = useAnswer(async (signal) => {
    const [asked, waiting] = [{ file: record, seat }, { signal, onProgress: setProgress }]; // prettier-ignore
    setProgress(NOT_BEGUN);
    if (kept?.seat !== seat || kept.kind === "sums")
      return { mistakes: await ask("coach", asked, waiting), puzzles: [] };
    const review = kept.review ?? (await ask("study", asked, waiting));
    await changeGame(kept.id, () => ({ review })).catch(() => {});
    return review;
  }, seat);
  const { mistakes, puzzles } = (current && !error && value) || {};
  /** @param {number} share */
  const points = (share) => Math.max(1, Math.round(100 * share));
  return html`<${Panel} title=${t("coach.title")}>
    <${Select} label=${t("coach.player")} value=${seat} options=${names.map((name, index) => [index, name])}
      onChange=${(/** @type {string} */ index) => setSeat(Number(index))} />
    <${Problem} error=${current ? error : null} onRetry=${retry} />
    <p class="soft" role="status">
      ${!current ? t(ahead ? "coach.queued" : "coach.thinking", { count: ahead }) : mistakes && t(mistakes.length ? "coach.fair" : "coach.none")}
    </p>
    ${!current && html`<progress value=${done} aria-label=${t("coach.thinking")} />`}
    ${Boolean(puzzles?.length) && html`<a class="button primary" href=${linkTo("#today/puzzles")}>${t("coach.try_again")}</a>`}
    ${mistakes?.map(
      ({
        number,
        round,
        total,
        hand,
        played,
        better,
        cost,
        reason,
        of,
      }) => html`<div class="mistake">
        <h3>${t("coach.where", { round, total: numeral(total) })}</h3>
        <${CardRow} cards=${hand} sheet=${sheet} />
        <p>${t("coach.instead", { played: moveWords(played, names, sheet), better: moveWords(better, names, sheet) })} ${reasonWords(reason)}</p>
        <p class="soft">${t(`coach.cost_${of}`, { cost: points(cost) })}</p>
        <button class="button small" onClick=${() => onShow(number - 1)}>${t("coach.show")}</button>
      </div>`,
    )}
  <//>`;
}
