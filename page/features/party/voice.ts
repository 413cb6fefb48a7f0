// A party is played aloud, unless this device has been told otherwise.

import { useEffect } from "preact/hooks";
import { speak } from "#ui/browser/sound";
import { prefs } from "#ui/prefs";
import { callWords } from "#ui/words";
import { isInRoom, type RoomState } from "#client/session/state";
import { namesOf } from "#game/people";

export function say(words: string) {
  if (prefs.value.sound && prefs.value.partyVoice) speak(words, true);
}

/** Where every call is spoken anyway, this adds nothing. */
export function useSpokenCalls(state: RoomState, speaksFor: (seat: number) => boolean) {
  useEffect(() => {
    const [event] = state.latest;
    if (isInRoom(state) && event?.type === "played" && speaksFor(event.seat) && !prefs.value.speech)
      say(callWords(event, namesOf(state)));
  }, [state.latest]);
}
