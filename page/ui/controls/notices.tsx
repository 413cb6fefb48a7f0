// Words for screen readers, and short notices for everyone.

import { useLayoutEffect, useRef } from "preact/hooks";
import type { Refusal } from "../refusal";
import { Store, useStore } from "../store";
import { refusalWords } from "../words/refusals";

const KEPT_LINES = 30;
const NOTICE_MS = 4500;

interface Line {
  id: number;
  text: string;
  secret: boolean;
}

const said = new Store({
  lines: [] as Line[],
  notice: null as Line | null,
  /** The ids of those that are open, lowest first. */
  dialogs: [] as string[],
});
let lastId = 0;
let spokenUpTo = 0;
let noticeTimer = 0;

/** Read out once, after whatever was announced before it. */
export function announce(text: string, secret = false) {
  const line = { id: ++lastId, text, secret };
  if (text) said.set({ lines: [...said.value.lines, line].slice(-KEPT_LINES) });
  return line;
}

/** Shown for a moment, and read out. */
export function notify(text: string, secret = false) {
  said.set({ notice: announce(text, secret) });
  clearTimeout(noticeTimer);
  noticeTimer = window.setTimeout(() => said.set({ notice: null }), NOTICE_MS);
}

/** A notice about the player's own cards. */
export const confide = (text: string) => notify(text, true);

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

/** Returns what to call once it has closed. */
export function dialogOpened(id: string) {
  said.set({ dialogs: [...said.value.dialogs, id] });
  return () => said.set({ dialogs: said.value.dialogs.filter((other) => other !== id) });
}

export const isDialogOpen = () => said.value.dialogs.length > 0;

/** A modal dialog silences the page behind it, so each has its own, and only the top one speaks. */
export function Notices({ dialog }: { dialog?: string }) {
  const { lines, notice, dialogs } = useStore(said);
  const own = useRef<Line[]>([]);
  const onTop = dialog === dialogs[dialogs.length - 1];
  own.current = lines.filter(
    (line) => own.current.includes(line) || (onTop && line.id > spokenUpTo),
  );
  useLayoutEffect(() => {
    if (onTop) spokenUpTo = lines[lines.length - 1]?.id ?? spokenUpTo;
  });
  return (
    <>
      <div class="unseen" role="log" aria-live="polite" aria-relevant="additions">
        {own.current.map(({ id, text }) => (
          <p key={id}>{text}</p>
        ))}
      </div>
      {onTop && notice && (
        <p class="notice" aria-hidden="true">
          {notice.text}
        </p>
      )}
    </>
  );
}

export const notifyRefusal = (refusal: Refusal) => notify(refusalWords(refusal));
