// Words for screen readers, and short notices for everyone.
import { Store, useStore } from "../lib/store.js";
import { html, useLayoutEffect, useRef } from "../lib/ui.js";

const KEPT_LINES = 30;
const NOTICE_MS = 4500;

/** @typedef {{id: number, text: string, secret: boolean}} Line */

const said = new Store({
  lines: /** @type {Line[]} */ ([]),
  notice: /** @type {Line | null} */ (null),
  dialogs: 0,
});
let lastId = 0;
let spokenUpTo = 0;
let noticeTimer = 0;

/** Read out once, after whatever was announced before it. @param {string} text */
export function announce(text, secret = false) {
  const line = { id: ++lastId, text, secret };
  if (text) said.set({ lines: [...said.value.lines, line].slice(-KEPT_LINES) });
  return line;
}

/** Shown for a moment, and read out. @param {string} text */
export function notify(text, secret = false) {
  said.set({ notice: announce(text, secret) });
  clearTimeout(noticeTimer);
  noticeTimer = setTimeout(() => said.set({ notice: null }), NOTICE_MS);
}

/** A notice about the player's own cards. @param {string} text */
export const confide = (text) => notify(text, true);

/** Once a card has been played, whatever was said about choosing it is old. */
export const dismissNotice = () => said.set({ notice: null });

/** Before a shared device goes to the next player. */
export function forgetSecrets() {
  const { lines, notice } = said.value;
  said.set({
    lines: lines.filter(({ secret }) => !secret),
    notice: notice?.secret ? null : notice,
  });
}

/** @param {number} change */
export const countDialog = (change) => said.set({ dialogs: said.value.dialogs + change });

export const openDialogs = () => said.value.dialogs;

/**
 * A modal dialog silences the page behind it, so each has its own, and only the top one speaks.
 * @param {{depth: number}} props
 */
export function Notices({ depth }) {
  const { lines, notice, dialogs } = useStore(said);
  const own = useRef(/** @type {Line[]} */ ([]));
  const onTop = depth === dialogs;
  own.current = lines.filter(
    (line) => own.current.includes(line) || (onTop && line.id > spokenUpTo),
  );
  useLayoutEffect(() => void (onTop && (spokenUpTo = lines[lines.length - 1]?.id ?? spokenUpTo)));
  return html`<div class="unseen" role="log" aria-live="polite" aria-relevant="additions">
      ${own.current.map(({ id, text }) => html`<p key=${id}>${text}</p>`)}
    </div>
    ${onTop && notice && html`<p class="notice" aria-hidden="true">${notice.text}</p>`}`;
}
