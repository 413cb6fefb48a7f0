// A party is played aloud, unless this device has been told otherwise.
import { prefs } from "../lib/prefs.js";
import { speak } from "../lib/sound.js";
import { useEffect } from "../lib/ui.js";
import { namesOf } from "../room/people.js";
import { callWords } from "../words/events.js";

/** @param {string} words */
export function say(words) {
  if (prefs.value.sound && prefs.value.partyVoice) speak(words, true);
}

/** Where every call is spoken anyway, this adds nothing. @param {RoomState} state @param {(seat: number) => boolean} speaksFor */
export function useSpokenCalls(state, speaksFor) {
  useEffect(() => {
    const [event] = state.latest;
    if (event?.type === "played" && speaksFor(event.seat) && !prefs.value.speech)
      say(callWords(event, namesOf(/** @type {InRoom} */ (state))));
  }, [state.latest]);
}
