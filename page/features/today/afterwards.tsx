// On the results of a day's deal, a rival's game or a friend's deal, in the place of a rematch.

import { linkTo } from "#ui/browser/route";
import { Problem } from "#ui/controls";
import { t } from "#ui/i18n";
import { useDays } from "#client/history/days";
import type { InGame } from "#client/session/state";
import { DaysResult } from "./daily";
import { useDeal } from "./deal";
import { AfterAFriendsDeal } from "./friends-deal";
import { MeetButton, useLadder } from "./rivals";

function AfterTheDays({ day, code, gaveUp }: { day: string; code: string; gaveUp?: boolean }) {
  const first = useDays()[day];
  const note = first?.code !== code ? "daily.practice" : gaveUp && "daily.given_up";
  return (
    <>
      {note ? (
        <p class="soft">{t(note)}</p>
      ) : (
        first.rounds && <DaysResult day={day} rounds={first.rounds} />
      )}
      <a class={note ? "button primary" : "button"} href={linkTo("#today")}>
        {t("home.today")}
      </a>
    </>
  );
}

function AfterARival({ rival, isWon }: { rival: string; isWon: boolean }) {
  const { run: deal, busy, error } = useDeal();
  const { rungs } = useLadder();
  const next = isWon && rungs[rungs.findIndex((rung) => rung.rival === rival) + 1];
  return (
    <>
      <Problem error={error} />
      {next && (
        <MeetButton rung={next} look="primary big" label={t("rivals.next", { name: next.name })} />
      )}
      {!isWon && (
        <button class="button primary big" aria-busy={busy} onClick={() => deal({ rival })}>
          {t("results.rematch")}
        </button>
      )}
      <a class="button" href={linkTo("#today/rivals")}>
        {t("rivals.title")}
      </a>
    </>
  );
}

export function Afterwards({ state }: { state: InGame }) {
  const { room, seat } = state;
  const { code, day, rival, outcome } = room;
  if (room.shared_deal) return <AfterAFriendsDeal state={state} />;
  if (day) return <AfterTheDays day={day} code={code} gaveUp={outcome?.stopped} />;
  return (
    rival && <AfterARival rival={rival} isWon={outcome?.winner === seat && !outcome.stopped} />
  );
}
