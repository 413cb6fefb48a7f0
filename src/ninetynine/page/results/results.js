import { list, t } from "../lib/i18n.js";
import { html } from "../lib/ui.js";
import { useAfterwards, useSums } from "../controls/lazy.js";
import { Page } from "../controls/page.js";
import { Podium } from "./podium.js";
import { StartButton } from "../lobby/lobby.js";
import { MenuButton, ReactButton } from "../table/menu.js";
import { childAt, isOpenToOthers } from "../room/tickets.js";
import { isHost, isShared, seated } from "../room/people.js";
import { send } from "../room/state.js";

/** @param {{state: InGame, impersonal?: boolean}} props */
export function Ending({ state, impersonal }) {
  const { day, rival, outcome } = state.room;
  const gaveUp = (day || rival) && outcome?.stopped;
  const players = seated(state).map((member) => ({
    ...member,
    reaction: state.reactions[member.id],
    ...(gaveUp && { wins: 0 }),
  }));
  const given = gaveUp && {
    winner: null,
    places: players.map((_, seat) => (seat === state.seat ? 2 : 1)),
  };
  return html`<${Podium} outcome=${{ ...outcome, ...given }} goal=${state.sheet.goal} players=${players}
    you=${impersonal || isShared(state) ? null : state.seat} headline=${gaveUp ? t("results.gave_up") : undefined} />`;
}

/** @param {{state: InGame}} props */
export function Results({ state }) {
  const { room } = state;
  const child = childAt(room.code);
  const sums = useSums(state.practice.length > 0);
  const isChallenge = Boolean(room.day || room.rival);
  const Afterwards = useAfterwards(isChallenge);
  const Next = isChallenge ? Afterwards : child ? sums?.NextGame : StartButton;
  const joining = room.members
    .filter(({ seat, plays }) => plays && seat === null)
    .map(({ name }) => name);
  const menu = html`${state.you !== null && isOpenToOthers(room.code) && html`<${ReactButton} state=${state} />`}
    <${MenuButton} state=${state} />`;
  return html`<div class="on-felt"><${Page} title=${t("results.title")} wide fills menu=${menu}>
    <${Ending} state=${state} />
    <div class="afterwards">
      ${sums && html`<${sums.Scores} state=${state} />`}
      ${joining.length > 0 && html`<p>${t("results.joining", { names: list(joining) })}</p>`}
      <div class="row">
        <a class="button small" href="#replay/${room.games[room.games.length - 1].number}">${t("results.review")}</a>
        ${isHost(state) && !child && !isChallenge && html`<button class="button small" onClick=${() => send("lobby")}>${t("results.lobby")}</button>`}
      </div>
    </div>
    <div class="foot">
      ${Next && html`<${Next} state=${state} label=${t("results.rematch")} />`}
    </div>
  <//></div>`;
}
