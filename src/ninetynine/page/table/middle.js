// The middle of the table: the total, the way that play runs, the stock, the pile and the pot.
import { Card } from "../cards/card.js";
import { Points, Pot } from "../cards/tokens.js";
import { t } from "../lib/i18n.js";
import { classes, html } from "../lib/ui.js";
import { numeral } from "../words/cards.js";
import { isTimed } from "../words/rules.js";
import { nextMarkWords } from "../words/totals.js";
import { Dial } from "./dial.js";

const FACES_SHOWN = 3;
const EDGES_SHOWN = 9;
const ARROW = "M-31-33A45.5 45.5 0 0 1 30-34m-2-8l3 8.5-9 0.5";

/** @param {{total: number, sheet: Sheet, direction: number}} props */
function Total({ total, sheet, direction }) {
  const hasDial = sheet.totals.length > 0;
  const way = t(direction > 0 ? "board.clockwise" : "board.anticlockwise");
  const text = numeral(total);
  return html`<div class=${classes("hero-total", hasDial && "with-dial")} role="img"
    aria-label=${`${t("board.total", { total: text })} ${way} ${nextMarkWords(sheet, total)}`.trim()}>
    ${hasDial && html`<${Dial} sheet=${sheet} total=${total} />`}
    <div class=${classes("arrows", direction < 0 && "reversed")}>
      <svg viewBox="-50 -50 100 100"><path d=${ARROW} /><path d=${ARROW} transform="rotate(180)" /></svg>
    </div>
    <span class="total" style=${{ "--digits": Math.max(2, text.length) }}>${text}</span>
  </div>`;
}

/** Each card lies where it fell. @param {{pile: string[], sheet: Sheet}} props */
const Pile = ({ pile, sheet }) =>
  html`<div class="pile">
    ${pile.slice(-EDGES_SHOWN).map((card, n, shown) => {
      const [place, depth] = [pile.length - shown.length + n, shown.length - n];
      const fell = `translate(${((place * 5) % 7) * 3 - 9}%, ${((place * 3) % 5) * 2 - 4}%) rotate(${((place * 17) % 31) - 15}deg)`;
      return html`<div key=${place + card} class=${classes("laid", depth > FACES_SHOWN && "buried")} style=${{ transform: fell }}>
        ${depth <= FACES_SHOWN && html`<${Card} card=${card} sheet=${sheet} named=${depth === 1} />`}
      </div>`;
    })}
  </div>`;

/** @param {{table: TableState, sheet: Sheet, pile: string[], escapes: number, lost: number}} props */
export const Middle = ({ table, sheet, pile, escapes, lost }) =>
  html`<${Total} total=${table.total} sheet=${sheet} direction=${table.direction} />
    ${escapes > 0 && table.total === sheet.limit && html`<p class="escapes" key=${escapes}>${t("board.escapes", { count: escapes })}</p>`}
    ${
      table.stock_size !== undefined &&
      html`<div class="stock" style=${{ "--thick": Math.min(1, table.stock_size / 40) }}>
        ${table.stock_size > 0 && html`<i class="card-back" />`}
      </div>`
    }
    <${Pile} pile=${pile} sheet=${sheet} />
    ${sheet.goal ? !isTimed(sheet) && html`<p class="goal"><${Points} points=${sheet.goal} /><span aria-hidden="true">${t(Math.max(...table.points) < sheet.goal ? "board.to_win" : "board.last_round")}</span><span class="unseen">${t("lobby.goal", { count: sheet.goal })}</span></p>` : html`<${Pot} tokens=${lost} />`}`;
