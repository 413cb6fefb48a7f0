// Today's deal: the way in, and a result to share that says nothing of the cards.

import { useRef, useState } from "preact/hooks";
import { copyFrom } from "#ui/browser/files";
import { linkTo } from "#ui/browser/route";
import { Dialog, Icon, notify, Problem } from "#ui/controls";
import { classes } from "#ui/dom";
import { useInterval, useRedraw } from "#ui/hooks";
import { catalogue, t } from "#ui/i18n";
import { streakOf, today, useDays } from "#client/history/days";
import { useTables } from "#client/tables";
import { useDeal } from "./deal";

const LOOKS_EVERY_MS = 30_000;

const dayWords = (day: string) =>
  new Date(day).toLocaleDateString(catalogue.value.language, {
    dateStyle: "long",
    timeZone: "UTC",
  });

function scoreWords(rounds: boolean[]) {
  const won = rounds.filter(Boolean).length;
  return t(rounds[rounds.length - 1] ? "daily.won" : "daily.lost", {
    won,
    lost: rounds.length - won,
  });
}

function ShareButton({ text }: { text: string }) {
  const [open, setOpen] = useState(false);
  const field = useRef<HTMLTextAreaElement>(null);
  const share = () =>
    "share" in navigator
      ? navigator.share({ text }).catch(({ name }) => setOpen(name !== "AbortError"))
      : setOpen(true);
  const copy = async () =>
    notify(t(field.current && (await copyFrom(field.current)) ? "daily.copied" : "daily.select"));
  return (
    <>
      <button class="button primary" onClick={share}>
        <Icon name="share" />
        {t("link.share")}
      </button>
      {open && (
        <Dialog title={t("link.share")} onClose={() => setOpen(false)}>
          <textarea
            ref={field}
            class="to-share"
            readOnly
            rows={5}
            aria-label={t("daily.result")}
            value={text}
          />
          <button class="button primary" onClick={copy}>
            {t("link.copy")}
          </button>
        </Dialog>
      )}
    </>
  );
}

export function DaysResult({ day, rounds }: { day: string; rounds: boolean[] }) {
  const streak = t("daily.streak", { count: streakOf(useDays()).now });
  const text = [
    `99 · ${t("daily.title")} · ${dayWords(day)}`,
    `${rounds.map((isWon) => (isWon ? "✅" : "❌")).join("")} ${scoreWords(rounds)}`,
    streak,
    linkTo("#today"),
  ].join("\n");
  return (
    <div class="days-result">
      <span class="rounds" aria-hidden="true">
        {rounds.map((isWon) => (
          <i class={classes(isWon && "won")}>
            <Icon name={isWon ? "tick" : "close"} />
          </i>
        ))}
      </span>
      <p>
        <b>{scoreWords(rounds)}</b> <small>{streak}</small>
      </p>
      <ShareButton text={text} />
    </div>
  );
}

/** A page that is left open sees midnight come. */
function useToday() {
  useInterval(useRedraw(), LOOKS_EVERY_MS);
  return today();
}

export function DailyPanel() {
  const [day, days] = [useToday(), useDays()];
  const { run: deal, busy, error } = useDeal();
  const [first, { now }] = [days[day], streakOf(days)];
  const isDealt = useTables().some(({ code, over }) => code === first?.code && !over);
  const isUnderWay = isDealt && !first.rounds;
  const dealing = (look: string, words: string) => (
    <button class={`button ${look}`} aria-busy={busy} onClick={() => deal({ day: today() })}>
      {words}
    </button>
  );
  return (
    <section class="panel daily on-felt">
      <h2>
        {t("daily.title")} <small>{dayWords(day)}</small>
      </h2>
      {first?.rounds ? (
        <DaysResult day={day} rounds={first.rounds} />
      ) : (
        <p>{t(first && !isUnderWay ? "daily.given_up" : "daily.about")}</p>
      )}
      <Problem error={error} />
      {!first && dealing("primary big", t("daily.play"))}
      {isUnderWay && (
        <a class="button primary big" href={linkTo(first.code)}>
          {t("daily.continue")}
        </a>
      )}
      {first && !isUnderWay && dealing("small", t("daily.again"))}
      {!first?.rounds && now > 0 && <p class="soft">{t("daily.streak", { count: now })}</p>}
    </section>
  );
}
