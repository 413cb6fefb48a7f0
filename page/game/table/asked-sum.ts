// Which sum a player who calls the total is being asked, and which cards they may still try.

import { useState } from "preact/hooks";
import type { Barred, Practising, View } from "#protocol";
import type { Asked } from "./types";

/** As the host spells a card that does not fit. */
const textOf = ({ card, amount }: Barred) => `${card} ${amount}`;

/**
 * To a player who judges what fits, a card that nearly does looks like any other until it is tried.
 */
export function useAskedSum(view: View, turn: string, practice?: Practising) {
  const fresh: { turn: string; asked?: Asked; tried: string[] } = { turn, tried: [] };
  const [state, setState] = useState({ ...fresh, turn: "" });
  const { first, calling, sums = {} } = practice ?? {};
  // Its first answer is with the host, so a turn carries on where it was after a reload.
  const now = state.turn === turn ? state : { ...fresh, tried: first?.right ? [first.move] : [] };
  const untried = view.barred.filter(
    (bar) =>
      calling === "judging" &&
      view.legal[0]?.card &&
      bar.amount &&
      bar.amount in sums &&
      !now.tried.includes(textOf(bar)),
  );
  const legal: Asked[] = [
    ...view.legal,
    ...untried.map((barred) => {
      const { card, amount, total = 0 } = barred;
      return { move: textOf(barred), card, amount, total, barred };
    }),
  ];
  const resumed = state.turn !== turn && first && !first.right;
  return {
    view: { ...view, legal, barred: view.barred.filter((bar) => !untried.includes(bar)) },
    asked: resumed ? legal.find(({ move }) => move === first.move) : now.asked,
    ask: (asked: Asked | undefined) => setState({ ...now, asked }),
    findsBarred: ({ move }: Asked) => setState({ turn, tried: [...now.tried, move] }),
  };
}
