import type { Barred } from "#protocol";
import { numeral } from "../words/cards";

/** What a card that cannot be played would have made, at best. */
export function WouldMake({ barred, card }: { barred: Barred[]; card: string }) {
  const totals = barred.flatMap((bar) =>
    bar.card === card && bar.total !== undefined ? [bar.total] : [],
  );
  return totals.length ? <s>{numeral(Math.min(...totals))}</s> : <s class="never">×</s>;
}
