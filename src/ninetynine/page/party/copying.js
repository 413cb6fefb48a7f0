// A guest's games go into their history. Each is noted as it is played, and fetched afterwards.
import { notify } from "../controls/notices.js";
import { keepPlace } from "../gathering/line.js";
import { copyGame } from "../history/copying.js";
import { t } from "../lib/i18n.js";
import { useStore } from "../lib/store.js";
import { useEffect } from "../lib/ui.js";
import { roomState } from "../room/state.js";
import { isPassing } from "../words/refusals.js";
import { usePlaces } from "./asking.js";

/** So that a hundred guests do not all ask at once. */
const MS_FOR_EACH_GUEST = 60;

/** @typedef {{code: string, game: number, turn: number, at: number}} Played A table's game, and which of the evening's it was. */

/** @param {string} code @param {PartyFrame | undefined} party @param {Played[]} played */
export function useCopying(code, party, played) {
  const { room, seat, phase } = useStore(roomState);
  const { guests = [], you, programme } = party ?? {};
  const name = guests.find(({ person }) => person === you)?.name;
  const turn = programme?.stage === "playing" ? programme.game : 0;
  const game = 1 + (room?.games[room.games.length - 1]?.number ?? 0);
  const isPlaying = room?.code === party?.table && seat !== null && phase === "playing";
  const isNoted = played.some((each) => each.code === room?.code && each.game === game);
  useEffect(() => {
    if (room && isPlaying && !isNoted)
      keepPlace("parties", code, {
        played: [...played, { code: room.code, game, turn, at: Date.now() }],
      });
  }, [isPlaying, isNoted]);

  const token = usePlaces().find((place) => place.code === code)?.token;
  const due = played.find((each) => each.turn !== turn);
  useEffect(() => {
    if (!due || !name) return;
    let isWanted = true;
    const done = () =>
      isWanted && keepPlace("parties", code, { played: played.filter((each) => each !== due) });
    /** @param {Refusal | Error} why A refusal that may pass is tried again with the party's next news. */
    const failed = (why) =>
      why instanceof Error ? (notify(t("history.not_kept")), done()) : isPassing(why) || done();
    const which = { code: due.code, game: due.game, token };
    const copy = () => copyGame(which, name, due.at, () => "party").then(done, failed);
    const timer = setTimeout(copy, MS_FOR_EACH_GUEST * guests.length * Math.random());
    return () => ((isWanted = false), clearTimeout(timer));
  }, [JSON.stringify(played), party]);
}
