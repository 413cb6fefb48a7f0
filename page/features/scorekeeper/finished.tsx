// The end of a game with real cards, with tonight's wins.

import type { ComponentChildren } from "preact";
import type { Outcome } from "#protocol";
import { wary } from "#ui/browser/taps";
import { Page } from "#ui/controls";
import { t } from "#ui/i18n";
import { spellingOf } from "#client/scores/people";
import { useScores } from "#client/scores/results";
import { counted } from "#client/scores/standings";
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
  const { groups, notes, joined } = useScores();
  const { results = [] } =
    groups.find((each) => each.results.some(({ id }) => id === score.id)) ?? {};
  const tonight = counted(results, notes, "tonight");
  const known = (name: string) =>
    spellingOf(joined.find((each) => spellingOf(each.name) === spellingOf(name))?.to ?? name);
  const players = sittersIn(score).map((sitter) => ({
    ...sitter,
    wins: tonight.filter(({ winner }) => winner && known(winner) === known(sitter.name)).length,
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
