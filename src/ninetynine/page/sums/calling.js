// The keypad, which takes the hand's place, so that it lies over nothing and nothing lies over it.
import { IconButton } from "../controls/controls.js";
import { Icon } from "../controls/icons.js";
import { announce, confide } from "../controls/notices.js";
import { inPlainDigits } from "../lib/digits.js";
import { useFocus } from "../lib/focus.js";
import { useBackToClose } from "../lib/history.js";
import { t } from "../lib/i18n.js";
import { prefs } from "../lib/prefs.js";
import { ownVoice, playSound, speak } from "../lib/sound.js";
import { useStore } from "../lib/store.js";
import {
  classes,
  html,
  onSubmit,
  typed,
  useEffect,
  useLayoutEffect,
  useRef,
  useState,
} from "../lib/ui.js";
import { refusals, roomState, send } from "../room/state.js";
import { cardWords, numeral } from "../words/cards.js";
import { HelpPicture } from "./pictures.js";
import { aloud, helpWords, solved, written } from "./words.js";

const TRIES = 2;
const HIGHEST_STAR = 8;

/**
 * The answers given for this card, as the host has marked them, and the way to give another.
 * @param {Asked} asked @param {Practising} practice @returns {[Marked[], (total: number) => void]}
 */
function useTries({ move }, { first }) {
  const [tries, setTries] = useState(first?.move === move ? [first] : []);
  const { marked, seq, link } = useStore(roomState);
  const [seen, isWaiting] = [useRef(marked), useRef(false)];
  const { latest } = useStore(refusals);
  useLayoutEffect(() => void (isWaiting.current = false), [latest, link, tries]);
  useLayoutEffect(() => {
    if (marked && marked !== seen.current && marked.move === move) setTries([...tries, marked]);
    seen.current = marked;
  }, [marked]);
  /** @param {number} total */
  function call(total) {
    isWaiting.current ||= Boolean(send("call", { seq, move, total }));
  }
  return [tries, call];
}

/** @param {Marked} marked @param {number} tries @param {number} streak */
function tellMarked({ right, counted, sum, help }, tries, streak) {
  if (right) {
    playSound(
      counted ? "star" : "escape",
      2 ** (Math.min(counted ? streak : 0, HIGHEST_STAR) / 12),
    );
    const run = counted && streak > 1 ? t("stars.streak", { count: streak }) : "";
    return announce(`${t(counted ? "calling.star" : "calling.right")} ${run}`.trim(), true);
  }
  playSound("nearly");
  const next = tries < TRIES ? `${t("calling.again")} ${help ? helpWords(help) : ""}` : solved(sum);
  announce(next.trim(), true);
}

/** @param {{answer: string, signed: boolean, onChange: (answer: string) => void}} props */
function Keypad({ answer, signed, onChange }) {
  /** @param {Children} key @param {string} then @param {string} [label] */
  const key = (key, then, label) =>
    html`<button type="button" class="button" data-repeats aria-label=${label} onClick=${() => onChange(then)}>${key}</button>`;
  const negated = /^[−-]/.test(answer) ? answer.slice(1) : `−${answer}`;
  return html`<div class=${classes("keypad", signed && "signed")}>
    ${[..."1234567890"].map((digit) => key(digit, answer + digit))}
    ${signed && html`<button type="button" class="button" aria-label=${t("calling.minus")} onClick=${() => onChange(negated)}>−</button>`}
    ${key(html`<${Icon} name="erase" />`, answer.slice(0, -1), t("calling.erase"))}
    <button class="button primary">${t("calling.call")}</button>
  </div>`;
}

/**
 * @param {{asked: Asked, before: number, practice: Practising, sheet: Sheet,
 *   onDone: (answered?: Asked) => void}} props
 */
export function Calling({ asked, before, practice, sheet, onDone }) {
  const [answer, setAnswer] = useState("");
  const [tries, call] = useTries(asked, practice);
  const last = tries[tries.length - 1];
  const isTold = Boolean(last?.right) || tries.length >= TRIES;
  /** @type {Sum} */
  const unlisted = { left: before, sign: "=", right: 0, total: asked.total, skill: "special" };
  const sum = practice.sums[asked.amount ?? ""] ?? unlisted;
  const ref = useFocus(isTold);
  const heard = useRef(last);
  const readOut = () => speak(aloud(sum), true);

  useBackToClose(onDone);
  useEffect(() => void (prefs.value.readSums && prefs.value.sound && readOut()), []);
  useLayoutEffect(() => {
    if (last !== heard.current) tellMarked(last, tries.length, practice.streak);
    if (last?.right && !asked.barred) onDone(asked);
    setAnswer("");
  }, [last]);

  /** @param {string} text */
  function enter(text) {
    const typed = inPlainDigits(text).replace(/\s/g, "");
    const kept = typed.replace(/[^\d−-]/g, "");
    if (kept !== typed) confide(t("calling.digits"));
    setAnswer(kept.slice(0, 5));
  }
  function check() {
    const total = Number(answer.replace("−", "-"));
    if (/\d/.test(answer) && Number.isInteger(total)) call(total);
    else announce(t("calling.empty"));
  }
  const way = last?.help
    ? html`<${HelpPicture} help=${last.help} told=${isTold} />`
    : html`<p class="soft">${sum.sign === "=" && cardWords(sheet, asked.card ?? "")}</p>`;
  const close = html`<${IconButton} icon="undo" label=${t("calling.other_card")} onClick=${() => onDone()} />`;
  const frame = {
    class: "calling",
    ref,
    onKeyDown: (/** @type {KeyboardEvent} */ event) => event.key === "Escape" && onDone(),
  };

  if (isTold) {
    const total = numeral(sum.total);
    const verdict = asked.barred && t(`calling.${asked.barred.why}`, { total, limit: sheet.limit });
    return html`<div ...${frame}>
      <p class="sum told" translate=${false}>${solved(sum)}</p>
      <div class="way-there">${way}</div>
      <p>${verdict}</p>
      <button class="button primary big" data-first onClick=${() => onDone(asked)}>
        ${t(verdict ? "calling.other_card" : "calling.say", { total })}
      </button>
    </div>`;
  }
  return html`<form ...${frame} onSubmit=${onSubmit(check)}>
    <div class="asking">
      ${close}
      <label class=${classes("sum", sum.sign === "=" && "wordy")}>
        <span>${sum.sign === "=" ? aloud(sum) : `${written(sum)} =`}</span>
        <input type="text" inputmode="none" autocomplete="off" data-first value=${answer}
          onInput=${(/** @type {Event} */ event) => enter(typed(event))} />
      </label>
      ${ownVoice() && html`<${IconButton} icon="sound" label=${t("calling.read")} onClick=${readOut} />`}
    </div>
    <div class="way-there">
      ${last && html`<b class="again">${t("calling.not", { said: numeral(last.said) })}</b>`}${way}
    </div>
    <${Keypad} answer=${answer} signed=${sheet.below_zero === "allow"} onChange=${enter} />
  </form>`;
}
