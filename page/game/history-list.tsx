// The history, newest first. Each game is one tap from its replay.

import { useState } from "preact/hooks";
import { linkTo } from "#ui/browser/route";
import { Way } from "#ui/controls";
import { catalogue, list, t } from "#ui/i18n";
import { rulesName } from "#ui/words";
import type { SavedGame } from "#client/history/games";

const AT_ONCE = 20;
const NAMES_SHOWN = 3;

function resultWords({ winner, seat, names, stopped, kind, out, record }: SavedGame) {
  if (out && (stopped || !record)) return t("history.out");
  if (stopped && ["daily", "rival", "deal"].includes(kind)) return t("results.gave_up");
  if (stopped && kind !== "party") return t("history.stopped");
  if (winner === null) return t("history.tied");
  return t(winner === seat ? "history.won" : "history.lost", { name: names[winner] });
}

export function GameList({ games }: { games: SavedGame[] }) {
  const [shown, setShown] = useState(AT_ONCE);
  const { language } = catalogue.value;
  const when = new Intl.DateTimeFormat(language, { dateStyle: "medium", timeStyle: "short" });
  function line({ kind, rules, names, seat, at }: SavedGame) {
    const others = names.filter((_, each) => each !== seat);
    return [
      kind !== "bots" && kind !== "table" && t(`history.kind.${kind}`),
      kind !== "daily" && rulesName({ name: rules, base: rules }),
      others.length > NAMES_SHOWN
        ? t("lobby.players", { count: names.length })
        : t("home.with", { names: list(others) }),
      when.format(at),
    ]
      .filter(Boolean)
      .join(" · ");
  }
  return (
    <>
      <ol class="stack">
        {games.slice(0, shown).map((game) => (
          <li key={game.id}>
            {game.record ? (
              <a class="button way" href={linkTo(`#replay/${game.id}`)}>
                <Way name={resultWords(game)} line={line(game)} end="play" />
              </a>
            ) : (
              <div class="way no-replay">
                <Way name={resultWords(game)} line={line(game)} />
              </div>
            )}
          </li>
        ))}
      </ol>
      {games.length > shown && (
        <button class="button" onClick={() => setShown(shown + 5 * AT_ONCE)}>
          {t("history.older")}
        </button>
      )}
    </>
  );
}
