import type { Move, View } from "#protocol";
import { t } from "#ui/i18n";

/** The button for a seat that has no card to play. */
export function WayOut({ view, onMove }: { view: View; onMove: (move: Move) => void }) {
  const [move] = view.legal;
  return (
    <button class="button danger" onClick={() => onMove(move)}>
      {t(`table.${move.move}`)}
    </button>
  );
}

export const isStuck = (view: View) => view.legal.length > 0 && !view.legal[0].card;
