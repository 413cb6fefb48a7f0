import { wary } from "#ui/browser/taps";
import { t } from "#ui/i18n";
import type { InRoom } from "#client/session/state";
import { isOpenToOthers } from "#client/tables";
import { afterAddingGuest } from "./guests";
import { NudgeButton } from "./nudge";
import { hostName, isHost } from "../people";
import { useSession } from "../session";

/** The host's button to deal, or who everyone is waiting for. */
export function StartButton({ state, label }: { state: InRoom; label: string }) {
  const { send } = useSession();
  if (!isHost(state)) {
    const host = state.room.members.find(({ id }) => id === state.room.host);
    return (
      <>
        <p class="waiting">{t("lobby.waiting", { name: hostName(state) })}</p>
        {host && <NudgeButton state={state} member={host} />}
      </>
    );
  }
  const ready = state.room.members.filter(({ plays, gone }) => plays && !gone).length > 1;
  if (!ready) {
    return (
      <>
        <p class="waiting">
          {t(isOpenToOthers(state.room.code) ? "lobby.alone" : "error.score_few")}
        </p>
        <button key="bot" class="button" onClick={() => send("add_bot", { level: "medium" })}>
          {t("lobby.play_bot")}
        </button>
      </>
    );
  }
  return (
    <button
      key="deal"
      ref={wary}
      class="button primary big"
      onClick={() => afterAddingGuest(send, () => send("start"))}
    >
      {label}
    </button>
  );
}
