// Each game is brought in with its twist on one card.

import { useEffect } from "preact/hooks";
import type { Programme } from "#protocol";
import { playSound } from "#ui/browser/sound";
import { Card, GroupCard } from "#ui/cards";
import { announce } from "#ui/controls";
import { classes } from "#ui/dom";
import { t } from "#ui/i18n";
import { rulesName } from "#ui/words";
import type { Evening } from "./state";
import { say } from "./voice";

const CARDS_SHOWN = 4;
/**
 * Where a twist has more changed cards than there is room for, these are the ones that its line
 * names.
 */
const NAMED: Record<string, string[]> = {
  "33-66-99": ["2H", "JS"],
  taiwanese: ["5H", "QS", "AS"],
  boxed: ["HOLD", "REVERSE", "DOUBLE", "99"],
  98: ["10H", "JS", "QD", "KC"],
  100: ["AS", "2S", "QH", "10D"],
};

export const gameWords = ({ game, games, is_final }: Programme) =>
  is_final ? t("twist.final.name") : t("party.game", { game, games });

export function twistWords({ programme: { twist }, sheet }: Evening) {
  if (twist === "own") return [rulesName({ ...sheet, altered: false }), t("twist.own")];
  if (twist === "final")
    return [
      t("twist.final.name"),
      t(sheet.goal ? "twist.final.points" : "twist.final.lives", { count: sheet.lives }),
    ];
  return [t(`twist.${twist}.name`), t(`twist.${twist}.line`)];
}

function Powers({ party: { programme, sheet } }: { party: Evening }) {
  if (programme.twist === "calls")
    return (
      <b class="a-call" translate={false}>
        47 + 8 = ?
      </b>
    );
  if (programme.twist in NAMED)
    return NAMED[programme.twist].map((card) => <Card card={card} sheet={sheet} />);
  const powers = sheet.groups.filter(({ face_value }) => !face_value);
  const changed = powers.filter(({ changed }) => changed);
  const shown = changed.length ? changed : powers.filter(({ shield }) => shield);
  return shown.slice(0, CARDS_SHOWN).map((group) => <GroupCard group={group} sheet={sheet} />);
}

interface TwistProps {
  party: Evening;
  seconds: number;
  aloud?: boolean;
}

export function Twist({ party, seconds, aloud }: TwistProps) {
  const [name, line] = twistWords(party);
  const { is_final, game } = party.programme;
  useEffect(() => {
    announce(`${name}. ${line}`);
    playSound(is_final ? "duel" : "deal");
    if (aloud) say(`${name}. ${line}`);
  }, [game]);
  return (
    <section class={classes("twist", is_final && "of-the-final")}>
      <h2>{name}</h2>
      <div class="powers" aria-hidden="true">
        <Powers party={party} />
      </div>
      <p>{line}</p>
      <b class="starts-in" role="timer" aria-label={t("party.starts_in", { count: seconds })}>
        {seconds}
      </b>
    </section>
  );
}
