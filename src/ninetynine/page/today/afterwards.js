// On the results of a day's deal or a rival's game, in the place of a rematch.
import { Problem } from "../controls/controls.js";
import { t } from "../lib/i18n.js";
import { linkTo } from "../lib/route.js";
import { html } from "../lib/ui.js";
import { DaysResult } from "./daily.js";
import { useDays } from "./days.js";
import { useDealing } from "./dealing.js";
import { MeetButton, useLadder } from "./rivals.js";

/** @param {{day: string, code: string, gaveUp: boolean}} props */
function AfterTheDays({ day, code, gaveUp }) {
  const first = useDays()[day];
  const note = first?.code !== code ? "daily.practice" : gaveUp && "daily.given_up";
  return html`${note ? html`<p class="soft">${t(note)}</p>` : first.rounds && html`<${DaysResult} day=${day} rounds=${first.rounds} />`}
    <a class=${note ? "button primary" : "button"} href=${linkTo("#today")}>${t("home.today")}</a>`;
}

/** @param {{rival: string, isWon: boolean}} props */
function AfterARival({ rival, isWon }) {
  const { deal, busy, error } = useDealing();
  const { rungs } = useLadder();
  const next = isWon && rungs[rungs.findIndex((rung) => rung.rival === rival) + 1];
  return html`<${Problem} error=${error} />
    ${next && html`<${MeetButton} rung=${next} look="primary big" label=${t("rivals.next", { name: next.name })} />`}
    ${!isWon && html`<button class="button primary big" aria-busy=${busy} onClick=${() => deal({ rival })}>${t("results.rematch")}</button>`}
    <a class="button" href=${linkTo("#today/rivals")}>${t("rivals.title")}</a>`;
}

/** @param {{state: InGame}} props */
export default function Afterwards({ state: { room, seat } }) {
  const { code, day, rival, outcome } = room;
  if (day) return html`<${AfterTheDays} day=${day} code=${code} gaveUp=${outcome?.stopped} />`;
  return html`<${AfterARival} rival=${rival} isWon=${outcome?.winner === seat && !outcome.stopped} />`;
}
