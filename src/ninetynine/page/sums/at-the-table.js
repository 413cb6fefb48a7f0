// What a table shows to someone who calls the total, in a game and after it.
import { Panel, Problem } from "../controls/controls.js";
import { t } from "../lib/i18n.js";
import { linkTo } from "../lib/route.js";
import { html, useLayoutEffect, useRef } from "../lib/ui.js";
import { namesOf } from "../room/people.js";
import { KnownCards } from "../table/seats.js";
import { ticketFor } from "../room/tickets.js";
import { childCalled, noteGame, useChildren } from "./children.js";
import { useDealing, useLevel } from "./dealing.js";
import { Star, StarCount } from "./stars.js";
import { levelName, overall, solved } from "./words.js";

export { Calling } from "./calling.js";

const STREAK_SHOWN = 5;
const SLIPS_SHOWN = 3;

/** @param {InRoom} state */
function useKeeping({ room: { code }, practice: [own] }) {
  const table = ticketFor(code);
  useLayoutEffect(
    () => void (table && own && noteGame(table, own.marking)),
    [own && overall(own.marking).asked],
  );
}

/** @param {Sheet} sheet */
function aimWords({ totals }) {
  const prized = totals.filter(({ stakes }) => stakes.gain).flatMap((line) => line.totals);
  if (!prized.length) return "";
  return prized.length > 1 ? t("stars.aim_many") : t("stars.aim", { total: prized[0] });
}

/** @param {{state: InRoom, practice: Practising}} props */
export function Stars({ state, practice: { member, marking, streak } }) {
  useKeeping(state);
  const { right } = overall(marking);
  const opening = useRef({ member, right });
  if (opening.current.member !== member || right < opening.current.right)
    opening.current = { member, right };
  return html`<div class="stars">
    <${StarCount} count=${right} />
    ${
      streak < 2
        ? html`<span class="aim">${aimWords(state.sheet)}</span>`
        : html`<span class="streak" key=${streak}>
        ${Array.from({ length: Math.min(streak, STREAK_SHOWN) }, () => html`<${Star} />`)}
        ${t("stars.streak", { count: streak })}
      </span>`
    }
    ${
      state.room.options.open_hands &&
      state.view?.known?.map(
        ({ seat, cards }) => html`<p class="open-hand">
          <bdi translate=${false}>${namesOf(state)[seat]}</bdi> <${KnownCards} cards=${cards} sheet=${state.sheet} />
        </p>`,
      )
    }
    ${right > opening.current.right && html`<span class="burst" key=${`burst ${right}`}><${Star} /></span>`}
  </div>`;
}

/** @param {{state: InRoom}} props */
export function Scores({ state }) {
  useKeeping(state);
  const answered = state.practice.filter(({ marking }) => overall(marking).asked > 0);
  return answered.map(({ member, marking }) => {
    const name = state.room.members.find(({ id }) => id === member)?.name;
    const count = overall(marking);
    const slips = [...new Set(marking.slips.map(({ sum }) => solved(sum)))].slice(-SLIPS_SHOWN);
    return html`<${Panel} title=${answered.length > 1 ? t("scores.title", { name }) : t("scores.yours")}>
      <p class="earned"><${StarCount} count=${count.right} /><span>${t(count.right < count.asked ? "scores.count" : "scores.perfect", { ...count })}</span></p>
      ${slips.length > 0 && html`<p class="to-remember">${t("scores.remember")} ${slips.map((each) => html`<b translate=${false}>${each}</b>`)}</p>`}
    <//>`;
  });
}

/** @param {{state: InRoom}} props */
export function NextGame({ state }) {
  useChildren();
  const table = ticketFor(state.room.code);
  const child = childCalled(table?.child);
  const { play, busy, error } = useDealing();
  const { value: level } = useLevel(child);
  // Going down is not announced: the next game is simply easier.
  const isUp = child && level && level > (table?.level ?? child.level);
  return html`<${Problem} error=${error} />
    ${isUp && html`<p class="level-up" role="status">${t("levels.up", { name: levelName(level) })}</p>`}
    ${child && html`<button class="button primary big" aria-busy=${busy} onClick=${() => play(child, true)}>${t("children.again")}</button>`}
    <a class="button" href=${linkTo("#sums")}>${t("children.switch")}</a>`;
}
