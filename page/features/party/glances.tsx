// Every table at a glance, and which of them the TV is on.

import { useRef } from "preact/hooks";
import type { Glance } from "#protocol";
import { classes } from "#ui/dom";
import { Face } from "#ui/faces";
import { useRedraw, useTimeout } from "#ui/hooks";
import { clauses, list, t } from "#ui/i18n";
import { numeral } from "#ui/words";
import { tension } from "#client/session/drama";

const SHORTEST_SHOT_MS = 6000;
const WORTH_A_CUT = 0.05;
/**
 * Danger that falls by this much has ended in a stuck hand, or a narrow escape. Both are seen out.
 */
const RELIEF = 0.3;

/** The code of the table in most danger, but never in the middle of a moment. */
export function useFeatured(tables: Glance[], isHeld: boolean) {
  const shot = useRef({ code: "", since: 0, danger: 0 }).current;

  const now = performance.now();
  const [worst] = [...tables].sort((a, b) => b.danger - a.danger);
  const current = tables.find(({ code }) => code === shot.code);
  if (current && current.danger < shot.danger - RELIEF) shot.since = now;
  const wait = shot.since + SHORTEST_SHOT_MS - now;
  const isBettered = current && worst.danger > current.danger + WORTH_A_CUT;
  if (worst && (!current || (isBettered && !isHeld && wait <= 0)))
    Object.assign(shot, { code: worst.code, since: now });
  shot.danger = tables.find(({ code }) => code === shot.code)?.danger ?? 0;
  useTimeout(useRedraw(), Boolean(isBettered) && wait > 0 && wait);
  return shot.code;
}

interface GlancesProps {
  tables: Glance[];
  featured: string;
  limit: number;
}

export const Glances = ({ tables, featured, limit }: GlancesProps) => (
  <ol
    class={classes("glances", tables.length > 5 && "of-many", tables.length > 12 && "of-a-crowd")}
  >
    {tables.map(({ code, total, turn, seats }, index) => {
      const words = clauses([
        t("party.table", { number: index + 1 }),
        list(seats.map(({ name }) => name)),
        t("board.total", { total: numeral(total) }),
      ]);
      return (
        <li
          key={code}
          class={classes(code === featured && "featured", total === limit && "at-the-limit")}
          style={{ "--tense": tension(total, limit) }}
        >
          <span class="unseen">{words}</span>
          <b aria-hidden="true">{numeral(total)}</b>
          <span class="sitters" aria-hidden="true">
            {seats.map((sitter, seat) => (
              <span class={classes(seat === turn && "to-play")}>
                <Face of={sitter} mood={seat === turn && total === limit ? "worried" : "calm"} />
                <small>{sitter.score}</small>
              </span>
            ))}
          </span>
        </li>
      );
    })}
  </ol>
);

/** Whom the onlookers expect to be stuck. */
export function Predictions({ table: { seats } }: { table: Glance }) {
  const backed = seats.filter(({ backers }) => backers).sort((a, b) => b.backers - a.backers);
  return (
    backed.length > 0 && (
      <div class="backing">
        <h2>{t("predict.title")}</h2>
        <ul>
          {backed.map((seat) => (
            <li key={seat.name}>
              <Face of={seat} mood="worried" />
              <bdi translate={false}>{seat.name}</bdi>
              <b>{seat.backers}</b>
            </li>
          ))}
        </ul>
      </div>
    )
  );
}
