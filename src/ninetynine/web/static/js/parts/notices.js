// Words for screen readers, and short notices for everyone.
import { Store, useStore } from "../lib/store.js";
import { html, useRef } from "../lib/ui.js";

const KEPT_LINES = 12;
const NOTICE_MS = 4500;

const said = new Store({
  lines: /** @type {{id: number, text: string}[]} */ ([]),
  notice: "",
  dialogs: 0,
});
let lastId = 0;
let noticeTimer = 0;

/** Read out once, after whatever was announced before it. @param {string} text */
export function announce(text) {
  if (text) said.set({ lines: [...said.value.lines, { id: ++lastId, text }].slice(-KEPT_LINES) });
}

/** Shown for a moment, and read out. @param {string} notice */
export function notify(notice) {
  announce(notice);
  said.set({ notice });
  clearTimeout(noticeTimer);
  noticeTimer = setTimeout(() => said.set({ notice: "" }), NOTICE_MS);
}

/** @param {number} change */
export const countDialog = (change) => said.set({ dialogs: said.value.dialogs + change });

/**
 * A modal dialog silences the page behind it, so each has its own, and only the top one speaks.
 * @param {{depth: number}} props
 */
export function Notices({ depth }) {
  const { lines, notice, dialogs } = useStore(said);
  const heardUpTo = useRef(lastId);
  const onTop = depth === dialogs;
  if (!onTop) heardUpTo.current = lastId;
  const fresh = lines.filter(({ id }) => id > heardUpTo.current);
  return html`<div class="unseen" role="log" aria-live="polite" aria-relevant="additions">
      ${fresh.map(({ id, text }) => html`<p key=${id}>${text}</p>`)}
    </div>
    ${onTop && notice && html`<p class="notice" aria-hidden="true">${notice}</p>`}`;
}

export const openDialogs = () => said.value.dialogs;
