// A tab that has opened its host to guests keeps it. Other tabs then use that host through it.

import { OWN_NAME } from "#ui/browser/site";
import type { FromWorker, Line, ToWorker } from "./messages";

const LENDING = `${OWN_NAME} lending`;
const ASK_EVERY_MS = 1000;
/** After so many, the other tab has been frozen, and is no use to its guests either. */
const UNANSWERED = 3;

interface Lender<State> {
  post(message: ToWorker): void;
  /** Who hears what the worker says to each page. */
  pages: Map<string, (text: string) => void>;
  /** Another tab is being looked at. */
  noteAttention(): void;
  state(): State;
}

const holdLock = (name: string, until: Promise<unknown>, steal = false) =>
  navigator.locks.request(name, { steal }, () => until).catch(() => {});

const whenFree = (name: string, then: () => void, signal: AbortSignal) =>
  navigator.locks.request(name, { mode: "shared", signal }, then).catch(() => {});

const ending = (signal: AbortSignal) => new Promise((end) => signal.addEventListener("abort", end));

/** Whether one of them has the host, and if so whether it is to be left with it. */
export async function whatOtherTabsDo() {
  const locks = await navigator.locks?.query().catch(() => undefined);
  const held = locks?.held?.map(({ name }) => name) ?? [];
  return held.includes(LENDING) ? "lending" : held.includes(OWN_NAME) ? "playing" : null;
}

/** Until the signal is aborted. */
export function lend<State>(lender: Lender<State>, signal: AbortSignal) {
  if (!navigator.locks) return;
  const channel = new BroadcastChannel(LENDING);
  holdLock(LENDING, ending(signal), true);
  function welcome(tab: string) {
    lender.pages.set(tab, (text) => signal.aborted || channel.postMessage({ to: tab, text }));
    const forget = () => lender.pages.delete(tab) && lender.post({ gone: tab });
    whenFree(tab, forget, signal);
  }
  channel.onmessage = ({ data: { tab, text, isSeen } }) => {
    if (!tab) return;
    if (!lender.pages.has(tab)) welcome(tab);
    if (text) return lender.post({ page: tab, text });
    if (isSeen) lender.noteAttention();
    channel.postMessage({ to: tab, state: lender.state() });
  };
  signal.addEventListener("abort", () => channel.close());
}

interface Borrower<State> {
  hear(news: FromWorker): void;
  state(state: State): void;
  /** The other tab has gone, or has stopped answering. */
  lost(): void;
}

export function borrow<State>(borrower: Borrower<State>): Line {
  const [channel, life] = [new BroadcastChannel(LENDING), new AbortController()];
  const tab = `${OWN_NAME} tab ${Math.random()}`;
  let unanswered = 0;
  function ask() {
    if (!document.hidden && ++unanswered > UNANSWERED) borrower.lost();
    else channel.postMessage({ tab, isSeen: !document.hidden });
  }
  channel.onmessage = ({ data: { to, text, state } }) => {
    if (to !== tab) return;
    unanswered = 0;
    if (state) borrower.state(state);
    else borrower.hear({ page: "", text });
  };
  // The lender learns that this tab has gone when this lock comes free.
  navigator.locks.request(tab, () => {
    if (life.signal.aborted) return;
    const asking = setInterval(ask, ASK_EVERY_MS);
    ask();
    return ending(life.signal).then(() => clearInterval(asking));
  });
  whenFree(LENDING, () => life.signal.aborted || borrower.lost(), life.signal);
  return {
    postMessage: (message) => "text" in message && channel.postMessage({ tab, text: message.text }),
    terminate() {
      life.abort();
      channel.close();
    },
  };
}
