// A room's address: the door for a newcomer, and then whichever screen the room is at.
import { useWakeLock } from "../lib/awake.js";
import { can } from "../host/host.js";
import { endDetour } from "../lib/history.js";
import { t } from "../lib/i18n.js";
import { go } from "../lib/route.js";
import { BASE } from "../lib/site.js";
import { useStore } from "../lib/store.js";
import { html, useEffect, useLayoutEffect, useState } from "../lib/ui.js";
import { Lazy } from "../controls/lazy.js";
import { announce } from "../controls/notices.js";
import { Page } from "../controls/page.js";
import { Door, ShutOut } from "../door/door.js";
import { PinDialog } from "../door/hand-over.js";
import { Lobby } from "../lobby/lobby.js";
import { Results } from "../results/results.js";
import { tableTitle } from "./people.js";
import { enter, roomState, send } from "./state.js";
import { Table } from "../table/table.js";
import { isOpenToOthers, tokenFor } from "./tickets.js";
import { Television } from "../television/television.js";

const TEACHERS_SCREENS = ["teach", "board", "report"];

/** @param {{code: string, screen: string, detail: string}} props */
export function Room({ code, screen, detail }) {
  const [visit, setVisit] = useState(() => ({ token: tokenFor(code) }));
  const knockAgain = () => setVisit({ token: tokenFor(code) });
  /** @param {string} kind */
  const gathered = (kind) =>
    html`<${Lazy} screen=${kind} code=${code} view=${screen} detail=${detail} />`;
  if (can.invite && TEACHERS_SCREENS.includes(screen)) return gathered("class");
  if (can.invite && screen === "show") return gathered("party");
  if (!visit.token && !can.invite) return html`<${ShutOut} refusal=${{ code: "no_record" }} />`;
  if (!visit.token && !["tv", "watch", "replay"].includes(screen)) {
    return html`<${Door} code=${code} onSeated=${knockAgain} gathered=${gathered} />`;
  }
  return html`<${Inside} key=${visit} code=${code} token=${visit.token} screen=${screen} detail=${detail}
    onRetry=${knockAgain} />`;
}

/** @param {{code: string, token: string | null, screen: string, detail: string, onRetry: () => void}} props */
function Inside({ code, token, screen, detail, onRetry }) {
  const state = useStore(roomState);
  const { link, phase, shutOut, room, sheet, you } = state;
  useLayoutEffect(() => enter(code, token, onRetry), []);
  useWakeLock();
  const toTheTable = () => endDetour() || go(code, true);
  useEffect(() => {
    if (room && link !== "open") announce(t(`link.${link}`));
  }, [link]);
  useEffect(() => {
    // Nobody should miss the deal because they were looking back at the last game.
    if (
      phase === "playing" &&
      state.seat !== null &&
      state.latest[0]?.type === "dealt" &&
      screen !== "tv"
    ) {
      toTheTable();
    }
  }, [phase]);
  const name = room?.members.find(({ id }) => id === you)?.name;
  const isGatherings = shutOut?.code === "wrong_kind";
  useEffect(
    () => void (isGatherings && go(screen === "tv" ? `${code}#show` : code, true)),
    [shutOut],
  );

  if (shutOut) return html`<${ShutOut} refusal=${shutOut} onRetry=${onRetry} />`;
  if (!room || !sheet) {
    return html`<${Page} title=${tableTitle(code)}>
      <p class=${link === "blocked" ? "problem" : "soft"} role="status">${t(`link.${link}`)}</p>
      <a class="button" href=${BASE}>${t("door.home")}</a>
    <//>`;
  }

  const back = you === null ? `${code}#watch` : code;
  /** @param {RuleFile} rules */
  const useRules = (rules) => send("set_rules", { rules }) && toTheTable();
  let shown;
  if (screen === "replay") {
    shown = html`<${Lazy} screen="replay" code=${code} game=${detail} back=${back} members=${room.members}
      me=${name} />`;
  } else if (screen === "rules" || screen === "quiz") {
    shown = html`<${Lazy} key=${screen} screen=${screen} code=${code} start=${sheet.file} detail=${detail} onUse=${useRules} />`;
  } else if (screen === "tv" && isOpenToOthers(code)) {
    shown = html`<${Television} state=${state} />`;
  } else {
    const Screen = { lobby: Lobby, playing: Table, over: Results }[phase];
    shown = html`<${Screen} state=${state} />`;
  }
  return html`${shown}<${PinDialog} state=${state} />${link !== "open" && html`<p class="link-down" aria-hidden="true">${t(`link.${link}`)}</p>`}`;
}
