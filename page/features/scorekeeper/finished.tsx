// The end of a game with real cards, with tonight's wins.

import type { ComponentChildren } from "preact";
import type { Outcome } from "#protocol";
import { wary } from "#ui/browser/taps";
import { Page } from "#ui/controls";
import { t } from "#ui/i18n";
import { spellingOf } from "#client/scores/people";
import { counted } from "#client/scores/standings";
import { useSaved } from "#client/storage/saved";
import type { SavedScore } from "#client/storage/types";
import { Podium } from "#game/results/podium";
import { ScoreNews } from "#game/results/score-news";
import type { ScoreSheet } from "./score-sheet";
import { sittersIn } from "./seating";

interface Props {
  score: SavedScore;
  outcome: Outcome;
  goal: number;
  keeper: ScoreSheet;
  menu: ComponentChildren;
  onChangePlayers: () => void;
}

export function Finished({ score, outcome, goal, keeper, menu, onChangePlayers }: Props) {
  const [[results], [notes]] = [useSaved("results"), useSaved("score-notes")];
  const tonight = counted(results, notes, "tonight").filter(({ kind }) => kind === "cards");
  const winners = tonight.map(({ winner }) => spellingOf(winner ?? ""));
  const players = sittersIn(score).map((sitter) => ({
    ...sitter,
    wins: winners.filter((each) => each === spellingOf(sitter.name)).length,
  }));
  return (
    <div class="on-felt">
      <Page title={t("results.title")} fills menu={menu}>
        <Podium outcome={outcome} goal={goal} players={players} />
        <div class="afterwards">
          <ScoreNews id={score.id} />
          <div class="row">
            <button class="button small" onClick={() => keeper.undo()}>
              {t("score.undo")}
            </button>
            <button class="button small" onClick={onChangePlayers}>
              {t("results.lobby")}
            </button>
          </div>
        </div>
        <div class="foot">
          <button class="button primary big" ref={wary} onClick={() => keeper.rematch()}>
            {t("results.rematch")}
          </button>
        </div>
      </Page>
    </div>
  );
}
