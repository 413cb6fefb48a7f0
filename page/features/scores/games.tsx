// The games behind the scores, newest first. Any can be struck out, and counted again.

import { useState } from "preact/hooks";
import { classes } from "#ui/dom";
import { catalogue, list, t } from "#ui/i18n";
import { note } from "#client/scores/results";
import { isStruck, struckOut } from "#client/scores/standings";
import type { Result, ScoreNotes } from "#client/storage/types";

const AT_ONCE = 20;

function resultWords({ winner, stopped }: Result) {
  if (stopped) return t("history.stopped");
  return winner ? t("history.lost", { name: winner }) : t("family.nobody_won");
}

export function Games({ results, notes }: { results: Result[]; notes: ScoreNotes }) {
  const [shown, setShown] = useState(AT_ONCE);
  const { language } = catalogue.value;
  const when = new Intl.DateTimeFormat(language, { dateStyle: "medium", timeStyle: "short" });
  function row(result: Result) {
    const { id, at, kind, people, stopped } = result;
    const struck = isStruck(result, notes);
    const about = [kind !== "table" && t(`history.kind.${kind}`), list(people), when.format(at)];
    return (
      <li key={id}>
        <span class="who">
          <span class={classes(struck && "struck")}>{resultWords(result)}</span>
          <small>{about.filter(Boolean).join(" · ")}</small>
        </span>
        {!stopped && (
          <button class="button small" onClick={() => note(struckOut(id), struck ? "" : "yes")}>
            {t(struck ? "family.count_again" : "family.strike")}
          </button>
        )}
      </li>
    );
  }
  return (
    <>
      <ol class="roster">{results.slice(-shown).reverse().map(row)}</ol>
      {results.length > shown && (
        <button class="button" onClick={() => setShown(shown + 5 * AT_ONCE)}>
          {t("history.older")}
        </button>
      )}
    </>
  );
}
