// A latecomer sits down, or someone leaves, in the middle of a game.

import { useState } from "preact/hooks";
import { Problem, Select, TextField } from "#ui/controls";
import { onSubmit } from "#ui/dom";
import { Face } from "#ui/faces";
import { t } from "#ui/i18n";
import type { Refusal } from "#ui/refusal";
import type { SavedScore } from "#client/storage/types";
import { tidied, whyNot } from "./names";
import type { ScoreSheet } from "./score-sheet";
import { namesIn, sittersIn } from "./seating";

interface Props {
  score: SavedScore;
  keeper: ScoreSheet;
  onDone: () => void;
}

export function People({ score, keeper, onDone }: Props) {
  const names = namesIn(score);
  const [typed, setTyped] = useState("");
  const [seat, setSeat] = useState(names.length);
  const [problem, setProblem] = useState<Refusal | null>(null);
  function join() {
    const name = tidied(typed);
    if (whyNot(name, names)) return setProblem(whyNot(name, names));
    onDone();
    return keeper.reseat({ type: "joins", seat, name });
  }
  function leave(seat: number) {
    if (names.length < 3) return setProblem({ code: "score_few" });
    onDone();
    return keeper.reseat({ type: "leaves", seat, name: names[seat] });
  }
  return (
    <>
      <ol class="roster">
        {sittersIn(score).map((sitter, seat) => (
          <li key={sitter.name}>
            <Face of={sitter} />
            <span class="who">
              <bdi translate={false}>{sitter.name}</bdi>
            </span>
            <button
              class="button small"
              aria-label={t("cards.leaves", { name: sitter.name })}
              onClick={() => leave(seat)}
            >
              {t("cards.leave")}
            </button>
          </li>
        ))}
      </ol>
      <form class="stack" onSubmit={onSubmit(join)}>
        <TextField label={t("cards.latecomer")} value={typed} onInput={setTyped} maxLength={48} />
        <Select
          label={t("cards.sits_after")}
          value={seat}
          options={names.map((name, place) => [place + 1, name])}
          onChange={setSeat}
        />
        <p class="soft">{t("ruling.latecomer")}</p>
        <Problem error={problem} />
        <button class="button primary">{t("cards.deal_in")}</button>
      </form>
    </>
  );
}
