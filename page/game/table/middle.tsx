// The middle of the table: the total, the way that play runs, the stock, the pile and the pot.

import type { Sheet } from "#protocol";
import { Card, Points, Pot } from "#ui/cards";
import { classes } from "#ui/dom";
import { t } from "#ui/i18n";
import { isTimed, nextMarkWords, numeral } from "#ui/words";
import { Dial } from "./dial";
import type { TableState } from "./types";

const FACES_SHOWN = 3;
const EDGES_SHOWN = 9;
const ARROW = "M-31-33A45.5 45.5 0 0 1 30-34m-2-8l3 8.5-9 0.5";

function Total({ total, sheet, direction }: { total: number; sheet: Sheet; direction: number }) {
  const hasDial = sheet.totals.length > 0;
  const way = t(direction > 0 ? "board.clockwise" : "board.anticlockwise");
  const text = numeral(total);
  const words = [t("board.total", { total: text }), way, nextMarkWords(sheet, total)];
  return (
    <div
      class={classes("hero-total", hasDial && "with-dial")}
      role="img"
      aria-label={words.join(" ").trim()}
    >
      {hasDial && <Dial sheet={sheet} total={total} />}
      <div class={classes("arrows", direction < 0 && "reversed")}>
        <svg viewBox="-50 -50 100 100">
          <path d={ARROW} />
          <path d={ARROW} transform="rotate(180)" />
        </svg>
      </div>
      <span class="total" style={{ "--digits": Math.max(2, text.length) }}>
        {text}
      </span>
    </div>
  );
}

/** Each card lies where it fell. */
const Pile = ({ pile, sheet }: { pile: string[]; sheet: Sheet }) => (
  <div class="pile">
    {pile.slice(-EDGES_SHOWN).map((card, n, shown) => {
      const [place, depth] = [pile.length - shown.length + n, shown.length - n];
      const [x, y] = [((place * 5) % 7) * 3 - 9, ((place * 3) % 5) * 2 - 4];
      const fell = `translate(${x}%, ${y}%) rotate(${((place * 17) % 31) - 15}deg)`;
      return (
        <div
          key={place + card}
          class={classes("laid", depth > FACES_SHOWN && "buried")}
          style={{ transform: fell }}
        >
          {depth <= FACES_SHOWN && <Card card={card} sheet={sheet} named={depth === 1} />}
        </div>
      );
    })}
  </div>
);

interface MiddleProps {
  table: TableState;
  sheet: Sheet;
  pile: string[];
  escapes: number;
  lost: number;
}

export const Middle = ({ table, sheet, pile, escapes, lost }: MiddleProps) => (
  <>
    <Total total={table.total} sheet={sheet} direction={table.direction} />
    {escapes > 0 && table.total === sheet.limit && (
      <p class="escapes" key={escapes}>
        {t("board.escapes", { count: escapes })}
      </p>
    )}
    {table.stock_size !== undefined && (
      <div class="stock" style={{ "--thick": Math.min(1, table.stock_size / 40) }}>
        {table.stock_size > 0 && <i class="card-back" />}
      </div>
    )}
    <Pile pile={pile} sheet={sheet} />
    {sheet.goal ? (
      !isTimed(sheet) && (
        <p class="goal">
          <Points points={sheet.goal} />
          <span aria-hidden="true">
            {t(Math.max(...table.points) < sheet.goal ? "board.to_win" : "board.last_round")}
          </span>
          <span class="unseen">{t("lobby.goal", { count: sheet.goal })}</span>
        </p>
      )
    ) : (
      <Pot tokens={lost} />
    )}
  </>
);
