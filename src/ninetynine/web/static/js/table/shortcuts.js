// Keys for playing without looking. Alt+Shift+key gets past a screen reader's own shortcuts.
import { list, t } from "../lib/i18n.js";
import { prefs } from "../lib/prefs.js";
import { useLayoutEffect } from "../lib/ui.js";
import { confide, openDialogs } from "../parts/notices.js";
import { cardWords, numeral } from "../words/cards.js";

/** @param {{view?: View, sheet: Sheet, names: string[], status: string, more?: Record<string, () => void>}} table */
export function useShortcuts({ view, sheet, names, status, more }) {
  /** @type {Record<string, () => void> | undefined} */
  const actions = view && {
    t: () => confide(t("board.total", { total: numeral(view.total), limit: sheet.limit })),
    h: () =>
      confide(view.hand.map((card) => cardWords(sheet, card)).join("; ") || t("keys.no_hand")),
    w: () =>
      confide(`${status}. ${t(view.direction > 0 ? "board.clockwise" : "board.anticlockwise")}`),
    l: () =>
      confide(
        list(names.map((name, seat) => `${name}: ${t("seat.lives", { count: view.lives[seat] })}`)),
      ),
    ...more,
  };

  /** @param {KeyboardEvent} event */
  function pressed(event) {
    const chord = event.altKey && event.shiftKey;
    const typing = /** @type {Element} */ (event.target).closest("input, select, .calling");
    if (!actions || event.ctrlKey || event.metaKey || event.repeat || openDialogs()) return;
    if (!chord && (event.altKey || typing || !prefs.value.shortcuts)) return;
    const key = (chord ? event.code.replace(/^(Key|Digit)/, "") : event.key).toLowerCase();
    const card = /^[1-9]$/.test(key) && document.querySelectorAll(".hand button")[Number(key) - 1];
    if (card instanceof HTMLElement) (card.focus(), card.click());
    else if (/^[1-9]$/.test(key)) confide(t("keys.no_card"));
    else if (key in actions) actions[key]();
    else return;
    event.preventDefault();
  }

  useLayoutEffect(() => {
    addEventListener("keydown", pressed);
    return () => removeEventListener("keydown", pressed);
  });
}
