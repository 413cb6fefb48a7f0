// A game on a player's own device.
import { t } from "../lib/i18n.js";
import { prefs } from "../lib/prefs.js";
import { useStore } from "../lib/store.js";
import { wary } from "../lib/taps.js";
import { classes, html, useEffect, useState } from "../lib/ui.js";
import { IconButton } from "../controls/controls.js";
import { useSums } from "../controls/lazy.js";
import { DialogButton } from "../controls/dialog.js";
import { confide, forgetSecrets } from "../controls/notices.js";
import { TopBar, useTitle } from "../controls/page.js";
import { CheatSheetButton } from "../cards/sheet.js";
import { Board } from "./board.js";
import { Hand, WayOut, isStuck } from "./hand.js";
import { useShortcuts } from "./shortcuts.js";
import { moveWords, reasonWords, whyStuck } from "../words/cards.js";
import { TakeOverButton } from "../door/hand-over.js";
import { LogButton, MenuButton, MuteButton, ReactButton } from "./menu.js";
import { tellTurn } from "../room/news.js";
import {
  awaited,
  callingOf,
  isHost,
  isShared,
  mine,
  namesOf,
  seated,
  sitters,
  tableTitle,
} from "../room/people.js";
import { MemberActions } from "../lobby/person.js";
import { play, send, skipWait } from "../room/state.js";
import { isOpenToOthers } from "../room/tickets.js";
import { OwnSeat } from "./own-seat.js";
import { Held } from "./held.js";
import { Countdown, isUnusual, statusWords } from "./status.js";
import { Face } from "../faces/face.js";

/** In a class the clock is for those who have wandered off, and must not hurry the rest. */
const PUPIL_SEES_SECONDS = 10;

/** The button that matters most just now, if there is one. @param {InGame} state @param {View} view */
function pressingAction(state, view) {
  const players = seated(state);
  const drawer = view.may_draw !== null && players[view.may_draw];
  const onTurn = players[view.turn ?? 0];
  /** @param {string} label @param {() => void} action */
  const button = (label, action) =>
    html`<button class="button primary" onClick=${action}>${label}</button>`;
  if (state.room.paused) {
    return isHost(state) && button(t("menu.resume"), () => send("pause", { paused: false }));
  }
  // On a shared device the chance to draw passes when the next player looks at their cards.
  if (
    drawer &&
    drawer.device === state.you &&
    (drawer === onTurn || !isShared(state) || !view.hand.length)
  ) {
    return button(
      isShared(state) ? t("table.draw_for", { name: drawer.name }) : t("table.draw"),
      () => send("draw"),
    );
  }
  if (isStuck(view) && !state.pending) return html`<${WayOut} view=${view} onMove=${play} />`;
  if (mine(state).some(({ minded }) => minded))
    return button(t("table.take_back"), () => send("take_back"));
  const away = awaited(state);
  if (isHost(state) && away) {
    return html`<${DialogButton} key=${away.id} label=${t("table.cannot_wait")} title=${away.name}>
      ${(/** @type {() => void} */ close) => html`<${MemberActions} state=${state} member=${away} close=${close} />`}
    <//>`;
  }
  return null;
}

/** What stands in for a hand that this device has not got. @param {InGame} state */
function noHandWords(state) {
  const { seat, view } = state;
  if (isShared(state)) return t("table.hands_hidden");
  if (seat === null)
    return t(mine(state).some(({ plays }) => plays) ? "table.next_game" : "table.watching");
  if (view.in_round[seat]) return t("keys.no_hand");
  return t(view.lives[seat] ? "table.sitting_out" : "table.out");
}

/**
 * On a shared device, whether the hand on turn is still covered, and how its owner uncovers it, and
 * covers it again.
 * @param {InGame} state @returns {[boolean, () => void, () => void]}
 */
function useCurtain(state) {
  const { seat, round } = state.view;
  const [opened, setOpened] = useState("");
  const turn = `${round}/${seat}`;
  useEffect(() => setOpened((open) => (open === turn ? open : "")), [turn]);
  return [
    isShared(state) && !state.room.options.open_hands && seat !== null && opened !== turn,
    () => (setOpened(turn), tellTurn(state.view, state.sheet)),
    () => (setOpened(""), forgetSecrets()),
  ];
}

/** The first release went by name. @param {InGame} state */
function adoptPractising(state) {
  const { practising } = prefs.value;
  const named = mine(state).filter(({ name }) => practising.includes(name));
  for (const { id } of named) send("set_calling", { member: id, calling: "on" });
  const left = practising.filter((name) => !named.some((each) => each.name === name));
  if (named.length) prefs.set({ practising: left });
}

/**
 * @param {{state: InGame, heading?: Children, menu?: Children, noHand?: Children, children?: Children}} props
 *   `children` go in a class's menu. A party brings its own `heading`, `menu`, and place of a hand.
 */
export function Table({ state, heading, menu, noHand, children }) {
  const { sheet, room, pending, hint, deadline, stuck } = state;
  const { turnTitle } = useStore(prefs);
  const [covered, uncover, cover] = useCurtain(state);
  const names = namesOf(state);
  const me = state.seat === null ? null : seated(state)[state.seat];
  const waiting = covered || room.paused || stuck ? { legal: [], barred: [] } : {};
  const view = { ...state.view, ...waiting, ...(covered && { hand: [], known: [] }) };
  const yourTurn = view.legal.length > 0;
  const status = covered ? t("table.pass_to", { name: me?.name }) : statusWords(state);
  const calling = callingOf(state, me);
  const anyCalling = calling ?? state.practice.find((each) => each.calling !== "off");
  const isGathered = room.in_class || room.at_party;
  const sums = useSums(Boolean(anyCalling));
  const mayHint = room.options.hints && yourTurn && !isStuck(view);

  useTitle(
    yourTurn && turnTitle ? `▶ ${t("table.your_turn")}` : isGathered ? "" : tableTitle(room.code),
  );
  useEffect(() => void (isGathered || adoptPractising(state)), []);
  useEffect(() => {
    if (!hint) return;
    const givesTotalAway = calling && hint.reason.total !== null;
    const reason = givesTotalAway ? t("reason.best_odds") : reasonWords(hint.reason);
    confide(`${t("table.hint_move", { move: moveWords(hint.move, names, sheet) })} ${reason}`);
  }, [hint]);
  const more = {
    d: () => send("draw"),
    f: () => (isStuck(view) ? play(view.legal[0]) : confide(t("error.illegal_move"))),
    i: () => (covered ? confide(status) : send("hint")),
  };
  useShortcuts({ view, sheet, names, status, more });

  const mayTakeOver = state.seat === null && !isHost(state) && !isGathered;
  let hand =
    noHand ||
    html`<div class="no-hand">
    <p>${noHandWords(state)}</p>${mayTakeOver && html`<${TakeOverButton} state=${state} />`}
  </div>`;
  if (covered) {
    hand = html`<div class="no-hand curtain">
      <button key=${state.seat} ref=${wary} class="button primary big" onClick=${uncover}>
        <${Face} of=${me} />${t("table.show_cards", { name: me?.name })}
      </button>
    </div>`;
  } else if (view.hand.length) {
    hand = html`<${Hand} key=${view.seat} view=${view} sheet=${sheet} sitters=${sitters(state)} pending=${pending?.move}
      suggested=${hint?.move.card} onMove=${play} practice=${calling} />`;
  }

  const action = !stuck && pressingAction(state, view);
  const own = isShared(state) ? null : state.seat;
  const isSaid = !stuck && (yourTurn || covered || isUnusual(state));
  const pile = pending?.move.card ? [...view.pile, pending.move.card] : view.pile;
  return html`<div class=${classes("game", anyCalling && "of-sums")}>
    <${TopBar} title=${heading ?? t("board.round", { round: view.round })}>
      <${CheatSheetButton} sheet=${sheet} icon="rules" />
      <${LogButton} state=${state} />
      ${state.you !== null && !room.in_class && isOpenToOthers(room.code) && html`<${ReactButton} state=${state} />`}
      <${MuteButton} />
      ${menu ?? html`<${MenuButton} state=${state}>${children}<//>`}
    <//>
    <main>
      <${Board} table=${{ ...view, ...(anyCalling && room.options.open_hands && { known: [] }), total: pending?.move.total ?? view.total }} sitters=${sitters(state)} sheet=${sheet}
        me=${own} docked=${own !== null} lives=${room.lives} pile=${pile}
        log=${state.log} latest=${state.latest} shownAlready=${state.playedHere} />
      <div class="dock">
        ${sums && anyCalling && html`<${sums.Stars} state=${state} practice=${anyCalling} />`}
        ${isStuck(view) && html`<p class="why-stuck">${whyStuck(view.barred, sheet.limit)}</p>`}
        <div class=${classes("status", yourTurn && "yours", own === null && !isSaid && !action && "quiet")}>
          ${own !== null && html`<${OwnSeat} state=${state} seat=${own} />`}
          <p tabindex="-1" class=${classes(!isSaid && "unseen")} data-home=${covered || undefined}>${isStuck(view) ? t("table.stuck") : status}</p>
          ${own !== null && !isSaid && html`<bdi class="own-name" aria-hidden="true" translate=${false}>${me?.name}</bdi>`}
          ${deadline !== null && !stuck && (yourTurn || !room.in_class) && html`<${Countdown} deadline=${deadline} warn=${yourTurn} from=${room.in_class ? PUPIL_SEES_SECONDS : undefined} />`}
          ${isShared(state) && !room.options.open_hands && view.hand.length > 0 && html`<${IconButton} icon="hide" label=${t("table.hide_cards")} onClick=${cover} />`}
          ${action || (mayHint && html`<${IconButton} icon="hint" label=${t("table.hint")} onClick=${more.i} />`)}
        </div>
        ${hand}
      </div>
      ${stuck && html`<${Held} stuck=${stuck} sitters=${sitters(state)} sheet=${sheet} me=${own} onSkip=${skipWait} />`}
    </main>
  </div>`;
}
