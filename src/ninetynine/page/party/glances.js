// Every table at a glance, and which of them the TV is on.
import { Face } from "../faces/face.js";
import { clauses, list, t } from "../lib/i18n.js";
import { classes, html, useEffect, useRef, useState } from "../lib/ui.js";
import { tension } from "../table/drama.js";
import { numeral } from "../words/cards.js";

const SHORTEST_SHOT_MS = 6000;
const WORTH_A_CUT = 0.05;
/** Danger that falls by this much has ended in a stuck hand, or a narrow escape. Both are seen out. */
const RELIEF = 0.3;

/** The code of the table in most danger, but never in the middle of a moment. @param {Glance[]} tables @param {boolean} isHeld */
export function useFeatured(tables, isHeld) {
  const shot = useRef({ code: "", since: 0, danger: 0 }).current;
  const [, look] = useState({});
  const now = performance.now();
  const [worst] = [...tables].sort((a, b) => b.danger - a.danger);
  const current = tables.find(({ code }) => code === shot.code);
  if (current && current.danger < shot.danger - RELIEF) shot.since = now;
  const wait = shot.since + SHORTEST_SHOT_MS - now;
  const isBettered = current && worst.danger > current.danger + WORTH_A_CUT;
  if (worst && (!current || (isBettered && !isHeld && wait <= 0)))
    Object.assign(shot, { code: worst.code, since: now });
  shot.danger = tables.find(({ code }) => code === shot.code)?.danger ?? 0;
  useEffect(() => {
    const timer = isBettered && wait > 0 ? setTimeout(() => look({}), wait) : 0;
    return () => clearTimeout(timer);
  });
  return shot.code;
}

/** @param {{tables: Glance[], featured: string, limit: number}} props */
export const Glances = ({ tables, featured, limit }) =>
  html`<ol class=${classes("glances", tables.length > 5 && "of-many", tables.length > 12 && "of-a-crowd")}>
    ${tables.map(({ code, total, turn, seats }, index) => {
      const words = clauses([
        t("party.table", { number: index + 1 }),
        list(seats.map(({ name }) => name)),
        t("board.total", { total: numeral(total) }),
      ]);
      return html`<li key=${code} class=${classes(code === featured && "featured", total === limit && "at-the-limit")} style=${{ "--tense": tension(total, limit) }}>
        <span class="unseen">${words}</span>
        <b aria-hidden="true">${numeral(total)}</b>
        <span class="sitters" aria-hidden="true">
          ${seats.map(
            (sitter, seat) => html`<span class=${classes(seat === turn && "to-play")}>
              <${Face} of=${sitter} mood=${seat === turn && total === limit ? "worried" : "calm"} /><small>${sitter.score}</small>
            </span>`,
          )}
        </span>
      </li>`;
    })}
  </ol>`;

/** Whom the onlookers expect to be stuck. @param {{table: Glance}} props */
export function Backing({ table: { seats } }) {
  const backed = seats.filter(({ backers }) => backers).sort((a, b) => b.backers - a.backers);
  return (
    backed.length > 0 &&
    html`<div class="backing">
      <h2>${t("predict.title")}</h2>
      <ul>${backed.map((seat) => html`<li key=${seat.name}><${Face} of=${seat} mood="worried" /><bdi translate=${false}>${seat.name}</bdi><b>${seat.backers}</b></li>`)}</ul>
    </div>`
  );
}
