import type { View } from "#protocol";
import { DialogButton } from "#ui/controls";
import { t } from "#ui/i18n";
import { TableSession } from "#client/session/session";
import type { InGame } from "#client/session/state";
import { NudgeButton } from "../lobby/nudge";
import { MemberActions } from "../lobby/person";
import { awaited, isHost, isShared, mine, seated } from "../people";
import { isStuck, WayOut } from "./way-out";

/** The button that matters most just now, if there is one. */
export function pressingAction({ send, play }: TableSession, state: InGame, view: View) {
  const players = seated(state);
  const drawer = view.may_draw !== null && players[view.may_draw];
  const onTurn = players[view.turn ?? 0];
  const button = (label: string, action: () => void) => (
    <button class="button primary" onClick={action}>
      {label}
    </button>
  );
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
  if (isStuck(view) && !state.pending) return <WayOut view={view} onMove={play} />;
  if (mine(state).some(({ minded }) => minded))
    return button(t("table.take_back"), () => send("take_back"));
  const away = awaited(state);
  if (!away) return null;
  return (
    <>
      <NudgeButton state={state} member={away} />
      {isHost(state) && (
        <DialogButton key={away.id} label={t("table.cannot_wait")} title={away.name}>
          {(close) => <MemberActions state={state} member={away} close={close} />}
        </DialogButton>
      )}
    </>
  );
}
