import { useState } from "preact/hooks";
import { linkTo } from "#ui/browser/route";
import { CardRow } from "#ui/cards";
import { Panel, Problem, Select } from "#ui/controls";
import { useAnswer } from "#ui/hooks";
import { t } from "#ui/i18n";
import { moveWords, numeral, reasonWords } from "#ui/words";
import { changeGame } from "#client/history/games";
import { query } from "#client/host";
import type { Game } from "./steps";

const NOT_BEGUN = { ahead: 0, done: 0 };

interface CoachProps {
  game: Game;
  me?: string;
  onShow: (place: number) => void;
}

/** The few moves that cost one player most. */
export function Coach({ game: { record, players, sheet, kept }, me, onShow }: CoachProps) {
  const names = players.map(({ name }) => name);
  const first = me && names.includes(me) ? names.indexOf(me) : players.findIndex(({ bot }) => !bot);
  const [seat, setSeat] = useState(Math.max(0, first));
  const [{ ahead, done }, setProgress] = useState(NOT_BEGUN);
  const { value, error, current, retry } = useAnswer(async (signal) => {
    const [asked, waiting] = [
      { file: record, seat },
      { signal, onProgress: setProgress },
    ];
    setProgress(NOT_BEGUN);
    if (kept?.seat !== seat || kept.kind === "sums")
      return { mistakes: await query("coach", asked, waiting), puzzles: [] };
    const review = kept.review ?? (await query("study", asked, waiting));
    await changeGame(kept.id, () => ({ review })).catch(() => {});
    return review;
  }, seat);
  const { mistakes, puzzles } = (current && !error && value) || {};
  const points = (share: number) => Math.max(1, Math.round(100 * share));
  return (
    <Panel title={t("coach.title")}>
      <Select
        label={t("coach.player")}
        value={seat}
        options={names.map((name, index) => [index, name])}
        onChange={setSeat}
      />
      <Problem error={current ? error : null} onRetry={retry} />
      <p class="soft" role="status">
        {!current
          ? t(ahead ? "coach.queued" : "coach.thinking", { count: ahead })
          : mistakes && t(mistakes.length ? "coach.fair" : "coach.none")}
      </p>
      {!current && <progress value={done} aria-label={t("coach.thinking")} />}
      {Boolean(puzzles?.length) && (
        <a class="button primary" href={linkTo("#today/puzzles")}>
          {t("coach.try_again")}
        </a>
      )}
      {mistakes?.map(({ number, round, total, hand, played, better, cost, reason, of }) => (
        <div class="mistake">
          <h3>{t("coach.where", { round, total: numeral(total) })}</h3>
          <CardRow cards={hand} sheet={sheet} />
          <p>
            {t("coach.instead", {
              played: moveWords(played, names, sheet),
              better: moveWords(better, names, sheet),
            })}{" "}
            {reasonWords(reason)}
          </p>
          <p class="soft">{t(`coach.cost_${of}`, { cost: points(cost) })}</p>
          <button class="button small" onClick={() => onShow(number - 1)}>
            {t("coach.show")}
          </button>
        </div>
      ))}
    </Panel>
  );
}
