// The keypad, which takes the hand's place, so that it lies over nothing and nothing lies over it.

import type { ComponentChildren } from "preact";
import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import type { Marked, Practising, Sheet, Sum } from "#protocol";
import { inPlainDigits } from "#ui/browser/digits";
import { useFocus } from "#ui/browser/focus";
import { useBackToClose } from "#ui/browser/history";
import { ownVoice, playSound, speak } from "#ui/browser/sound";
import { announce, confide, Icon, IconButton } from "#ui/controls";
import { classes, onSubmit } from "#ui/dom";
import { t } from "#ui/i18n";
import { prefs } from "#ui/prefs";
import { useStore } from "#ui/store";
import { aloud, aroundAnswer, cardWords, helpWords, numeral, solved } from "#ui/words";
import { useSession } from "../session";
import { HelpPicture } from "./pictures";
import type { Asked } from "../table/types";

const TRIES = 2;
const HIGHEST_STAR = 8;

/** The answers given for this card, as the host has marked them, and the way to give another. */
function useTries({ move }: Asked, { first }: Practising): [Marked[], (total: number) => void] {
  const [tries, setTries] = useState(first?.move === move ? [first] : []);
  const { state, send } = useSession();
  const { marked, seq, link, refusal } = useStore(state);
  const [seen, isWaiting] = [useRef(marked), useRef(false)];

  useLayoutEffect(() => {
    isWaiting.current = false;
  }, [refusal, link, tries]);
  useLayoutEffect(() => {
    if (marked && marked !== seen.current && marked.move === move) setTries([...tries, marked]);
    seen.current = marked;
  }, [marked]);
  function call(total: number) {
    isWaiting.current ||= send("call", { seq, move, total });
  }
  return [tries, call];
}

function tellMarked({ right, counted, sum, help }: Marked, tries: number, streak: number) {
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

interface KeypadProps {
  answer: string;
  signed: boolean;
  onChange: (answer: string) => void;
}

function Keypad({ answer, signed, onChange }: KeypadProps) {
  const key = (key: ComponentChildren, then: string, label?: string) => (
    <button
      type="button"
      class="button"
      data-repeats
      aria-label={label}
      onClick={() => onChange(then)}
    >
      {key}
    </button>
  );
  const negated = /^[−-]/.test(answer) ? answer.slice(1) : `−${answer}`;
  return (
    <div class={classes("keypad", signed && "signed")}>
      {[..."1234567890"].map((digit) => key(digit, answer + digit))}
      {signed && (
        <button
          type="button"
          class="button"
          aria-label={t("calling.minus")}
          onClick={() => onChange(negated)}
        >
          −
        </button>
      )}
      {key(<Icon name="erase" />, answer.slice(0, -1), t("calling.erase"))}
      <button class="button primary">{t("calling.call")}</button>
    </div>
  );
}

interface SumPadProps {
  asked: Asked;
  before: number;
  practice: Practising;
  sheet: Sheet;
  onDone: (answered?: Asked) => void;
}

export function SumPad({ asked, before, practice, sheet, onDone }: SumPadProps) {
  const [answer, setAnswer] = useState("");
  const [tries, call] = useTries(asked, practice);
  const last = tries[tries.length - 1];
  const isTold = Boolean(last?.right) || tries.length >= TRIES;
  const unlisted: Sum = { left: before, sign: "=", right: 0, total: asked.total, skill: "special" };
  const sum = practice.sums[asked.amount ?? ""] ?? unlisted;
  const [opening, closing] = aroundAnswer(sum);
  const ref = useFocus<HTMLDivElement & HTMLFormElement>(isTold);
  const heard = useRef(last);
  const readOut = () => speak(aloud(sum), true);

  useBackToClose(onDone);
  useEffect(() => {
    if (prefs.value.readSums && prefs.value.sound) readOut();
  }, []);
  useLayoutEffect(() => {
    if (last !== heard.current) tellMarked(last, tries.length, practice.streak);
    if (last?.right && !asked.barred) onDone(asked);
    setAnswer("");
  }, [last]);

  function enter(text: string) {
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
  const way = last?.help ? (
    <HelpPicture help={last.help} told={isTold || Boolean(sum.missing)} />
  ) : (
    <p class="soft">{sum.sign === "=" && cardWords(sheet, asked.card ?? "")}</p>
  );
  const close = <IconButton icon="undo" label={t("calling.other_card")} onClick={() => onDone()} />;
  const frame = {
    class: "calling",
    ref,
    onKeyDown: (event: KeyboardEvent) => event.key === "Escape" && onDone(),
  };

  if (isTold) {
    const total = numeral(sum.total);
    const verdict = asked.barred && t(`calling.${asked.barred.why}`, { total, limit: sheet.limit });
    return (
      <div {...frame}>
        <p class="sum told" translate={false}>
          {solved(sum)}
        </p>
        <div class="way-there">{way}</div>
        <p>{verdict}</p>
        <button class="button primary big" data-first onClick={() => onDone(asked)}>
          {t(verdict ? "calling.other_card" : "calling.say", { total })}
        </button>
      </div>
    );
  }
  return (
    <form {...frame} onSubmit={onSubmit(check)}>
      <div class="asking">
        {close}
        <label class={classes("sum", sum.sign === "=" && "wordy")}>
          <span>{sum.sign === "=" ? aloud(sum) : opening}</span>
          <input
            type="text"
            inputMode="none"
            autocomplete="off"
            data-first
            value={answer}
            onInput={(event) => enter(event.currentTarget.value)}
          />
          {closing && <b>{closing}</b>}
        </label>
        {ownVoice() && <IconButton icon="sound" label={t("calling.read")} onClick={readOut} />}
      </div>
      <div class="way-there">
        {last && <b class="again">{t("calling.not", { said: numeral(last.said) })}</b>}
        {way}
      </div>
      <Keypad answer={answer} signed={sheet.below_zero === "allow"} onChange={enter} />
    </form>
  );
}
