// The ladder. Beating a rival opens the next.
import { CheatSheet } from "../cards/sheet.js";
import { Problem } from "../controls/controls.js";
import { DialogButton } from "../controls/dialog.js";
import { Icon } from "../controls/icons.js";
import { Page } from "../controls/page.js";
import { Face } from "../faces/face.js";
import { ask, checkRules } from "../host/host.js";
import { t } from "../lib/i18n.js";
import { useSaved } from "../lib/saved.js";
import { useAnswer } from "../lib/store.js";
import { classes, html } from "../lib/ui.js";
import { motto } from "../lobby/person.js";
import { useDealing } from "./dealing.js";

/** The rungs from the bottom, the place of the first that is unbeaten, and when each was beaten. */
export function useLadder() {
  const { value: rungs = [], error, retry } = useAnswer(() => ask("rivals", {}), null);
  const [beaten] = useSaved("rivals", /** @type {Record<string, number>} */ ({}));
  const reached = [...rungs.map(({ rival }) => rival in beaten), false].indexOf(false);
  return { rungs, reached, beaten, error, retry };
}

/** @param {{rung: Rung}} props */
function Meeting({ rung: { rival, rules } }) {
  const { value: sheet } = useAnswer(() => checkRules(rules), rules);
  return html`<div class="name-and-face person">
      <${Face} of=${{ face: rival, colour: "yellow" }} mood="laugh" />
      <p><b>“${motto({ face: rival, colour: "yellow" })}”</b><small>${t(`habit.${rival}`)}</small></p>
    </div>
    <h3>${t(`preset.${rules}`)}</h3>
    <p>${t(`about.${rules}`)}</p>
    ${sheet && html`<details><summary>${t("sheet.title")}</summary><${CheatSheet} sheet=${sheet} /></details>`}`;
}

/** Opens a word about a rival and its game, and the way to play it. @param {{rung: Rung, look: string, label?: string, says?: Children}} props */
export function MeetButton({ rung, look, label = rung.name, says }) {
  const { deal, busy, error } = useDealing();
  const foot = html`<${Problem} error=${error} />
    <button class="button primary big" aria-busy=${busy} onClick=${() => deal({ rival: rung.rival })}>${t("rivals.play", { name: rung.name })}</button>`;
  return html`<${DialogButton} label=${label} title=${rung.name} look=${look} says=${says} foot=${foot}><${Meeting} rung=${rung} /><//>`;
}

export function Rivals() {
  const { rungs, reached, beaten, error, retry } = useLadder();
  /** @param {Rung} rung @param {number} place */
  function step(rung, place) {
    const { rival, name, rules } = rung;
    const [isBeaten, isOpen] = [rival in beaten, rival in beaten || place === reached];
    const says = html`<b class="rung">${place + 1}</b>
      <${Face} of=${{ face: rival, colour: isOpen ? "yellow" : "grey" }} mood=${isBeaten ? "oops" : "calm"} />
      <span><b>${name}</b> <small>${t(`preset.${rules}`)}${isOpen && ` · ${t(`habit.${rival}`)}`}</small></span>
      ${isBeaten && html`<${Icon} name="tick" /><i class="unseen">${t("rivals.beaten")}</i>`}`;
    return html`<li key=${rival}>
      ${isOpen ? html`<${MeetButton} rung=${rung} look=${classes("way", place === reached && "primary")} says=${says} />` : html`<div class="way to-come">${says}</div>`}
    </li>`;
  }
  return html`<${Page} title=${t("rivals.title")} back="#today">
    <p>${t(rungs.length && reached === rungs.length ? "rivals.all_beaten" : "rivals.about")}</p>
    <${Problem} error=${error} onRetry=${retry} />
    <ol class="stack ladder">${rungs.map(step)}</ol>
  <//>`;
}
