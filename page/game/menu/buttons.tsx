// The buttons across the top of a table, beside its menu.

import { speakers } from "#ui/browser/sound";
import { DialogButton, IconButton } from "#ui/controls";
import { Face, REACTIONS } from "#ui/faces";
import { t } from "#ui/i18n";
import { prefs } from "#ui/prefs";
import { useStore } from "#ui/store";
import { eventWords } from "#ui/words";
import type { InRoom } from "#client/session/state";
import { namesOf } from "../people";
import { useSession } from "../session";

/** Newest first. */
function Log({ state }: { state: InRoom }) {
  const names = namesOf(state);
  const lines = state.log
    .map((event) => ({ event, text: eventWords(event, names, state.sheet) }))
    .filter(({ text }) => text)
    .reverse();
  if (!lines.length) return <p class="soft">{t("log.empty")}</p>;
  return (
    <ol class="log">
      {lines.map(({ event, text }) => (
        <li key={event} class={`log-${event.type}`}>
          {text}
        </li>
      ))}
    </ol>
  );
}

export const LogButton = ({ state }: { state: InRoom }) => (
  <DialogButton icon="log" label={t("log.title")}>
    <Log state={state} />
  </DialogButton>
);

export function MuteButton() {
  const [{ sound: wanted }, { blocked }] = [useStore(prefs), useStore(speakers)];
  const sound = wanted && !blocked;
  return (
    <IconButton
      icon={sound ? "sound" : "muted"}
      label={t(sound ? "menu.mute" : "menu.unmute")}
      onClick={() => prefs.set({ sound: !sound })}
    />
  );
}

export function ReactButton({ state }: { state: InRoom }) {
  const { send } = useSession();
  const me = state.room.members.find(({ id }) => id === state.you);
  const choices = (close: () => void) => (
    <div class="reactions">
      {REACTIONS.map((reaction) => (
        <button
          class="button"
          onClick={() => {
            close();
            send("react", { reaction });
          }}
        >
          {me && <Face of={me} mood={reaction} />}
          {t(`reaction.${reaction}`)}
        </button>
      ))}
    </div>
  );
  return (
    <DialogButton icon="smile" label={t("menu.react")}>
      {choices}
    </DialogButton>
  );
}
