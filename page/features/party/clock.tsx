import { useEffect } from "preact/hooks";
import { announce } from "#ui/controls";
import { t } from "#ui/i18n";
import { TimeLeft, useSecondsTo } from "#game/clock";
import type { Evening, PartyProps } from "./state";

const HURRY = 15;

export function GameClock({ party: { programme, until } }: { party: Evening }) {
  const seconds = useSecondsTo(until, programme.paused && programme.seconds_left);
  useEffect(() => {
    if (seconds === HURRY) announce(t("party.hurry"));
  }, [seconds]);
  return <TimeLeft seconds={seconds} hurry={seconds <= HURRY} />;
}

export const Paused = ({ party: { leads, act, programme } }: PartyProps) => (
  <div class="paused">
    <h2>{t("party.paused")}</h2>
    {programme?.deserted && <p>{t("party.deserted")}</p>}
    {leads && (
      <button class="button primary big" onClick={() => act({ type: "pause", paused: false })}>
        {t("menu.resume")}
      </button>
    )}
  </div>
);
