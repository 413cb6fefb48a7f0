// Today's deal: the way in, and a result to share that says nothing of the cards.
import { Problem } from "../controls/controls.js";
import { Dialog } from "../controls/dialog.js";
import { Icon } from "../controls/icons.js";
import { notify } from "../controls/notices.js";
import { copyFrom } from "../lib/files.js";
import { catalogue, t } from "../lib/i18n.js";
import { linkTo } from "../lib/route.js";
import { classes, html, useEffect, useRef, useState } from "../lib/ui.js";
import { useTables } from "../room/tickets.js";
import { streakOf, today, useDays } from "./days.js";
import { useDealing } from "./dealing.js";

const LOOKS_EVERY_MS = 30_000;

/** @param {string} day */
const dayWords = (day) =>
  new Date(day).toLocaleDateString(catalogue.value.language, { dateStyle: "long", timeZone: "UTC" }); // prettier-ignore

/** @param {boolean[]} rounds */
function scoreWords(rounds) {
  const won = rounds.filter(Boolean).length;
  return t(rounds[rounds.length - 1] ? "daily.won" : "daily.lost", { won, lost: rounds.length - won }); // prettier-ignore
}

/** @param {{text: string}} props */
function ShareButton({ text }) {
  const [open, setOpen] = useState(false);
  const field = useRef(/** @type {HTMLInputElement | null} */ (null));
  const share = () =>
    "share" in navigator
      ? navigator.share({ text }).catch(({ name }) => setOpen(name !== "AbortError"))
      : setOpen(true);
  const copy = async () =>
    notify(t(field.current && (await copyFrom(field.current)) ? "daily.copied" : "daily.select"));
  return html`<button class="button primary" onClick=${share}><${Icon} name="share" />${t("link.share")}</button>
    ${
      open &&
      html`<${Dialog} title=${t("link.share")} onClose=${() => setOpen(false)}>
        <textarea ref=${field} class="to-share" readonly rows="5" aria-label=${t("daily.result")} value=${text} />
        <button class="button primary" onClick=${copy}>${t("link.copy")}</button>
      <//>`
    }`;
}

/** @param {{day: string, rounds: boolean[]}} props */
export function DaysResult({ day, rounds }) {
  const streak = t("daily.streak", { count: streakOf(useDays()).now });
  const text = [
    `99 · ${t("daily.title")} · ${dayWords(day)}`,
    `${rounds.map((isWon) => (isWon ? "✅" : "❌")).join("")} ${scoreWords(rounds)}`,
    streak,
    linkTo("#today"),
  ].join("\n");
  return html`<div class="days-result">
    <span class="rounds" aria-hidden="true">
      ${rounds.map((isWon) => html`<i class=${classes(isWon && "won")}><${Icon} name=${isWon ? "tick" : "close"} /></i>`)}
    </span>
    <p><b>${scoreWords(rounds)}</b> <small>${streak}</small></p>
    <${ShareButton} text=${text} />
  </div>`;
}

/** A page that is left open sees midnight come. */
function useToday() {
  const [, look] = useState({});
  useEffect(() => {
    const timer = setInterval(() => look({}), LOOKS_EVERY_MS);
    return () => clearInterval(timer);
  }, []);
  return today();
}

export function DailyPanel() {
  const [day, days] = [useToday(), useDays()];
  const { deal, busy, error } = useDealing();
  const [first, { now }] = [days[day], streakOf(days)];
  const isDealt = useTables().some(({ code, over }) => code === first?.code && !over);
  const isUnderWay = isDealt && !first.rounds;
  /** @param {string} look @param {string} words */
  const dealing = (look, words) =>
    html`<button class="button ${look}" aria-busy=${busy} onClick=${() => deal({ day: today() })}>${words}</button>`;
  return html`<section class="panel daily on-felt">
    <h2>${t("daily.title")} <small>${dayWords(day)}</small></h2>
    ${first?.rounds ? html`<${DaysResult} day=${day} rounds=${first.rounds} />` : html`<p>${t(first && !isUnderWay ? "daily.given_up" : "daily.about")}</p>`}
    <${Problem} error=${error} />
    ${!first && dealing("primary big", t("daily.play"))}
    ${isUnderWay && html`<a class="button primary big" href=${linkTo(first.code)}>${t("daily.continue")}</a>`}
    ${first && !isUnderWay && dealing("small", t("daily.again"))}
    ${!first?.rounds && now > 0 && html`<p class="soft">${t("daily.streak", { count: now })}</p>`}
  </section>`;
}
