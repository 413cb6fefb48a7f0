import { useMemo } from "preact/hooks";
import type { Group, Sheet } from "#protocol";
import { joker, ownCard, standardCard } from "./artwork";
import type { Effect } from "./effect";
import { powerOf } from "./powers";
import { classes } from "../dom";
import { catalogue, clauses } from "../i18n";
import {
  cardName,
  faceLines,
  groupName,
  groupOf,
  groupWords,
  parts,
  signedName,
} from "../words/cards";

interface CardProps {
  card: string;
  sheet?: Sheet;
  named?: boolean;
  effect?: Effect;
  suits?: string[];
}

/**
 * A playing card that says what it does today. It is decoration unless `named`. `effect` stands in
 * for the sheet's, and `suits` makes it stand for several cards.
 */
export function Card({ card, sheet, named, effect, suits }: CardProps) {
  return useMemo(() => {
    const { rank, suit } = parts(card);
    const group = sheet && groupOf(sheet, card);
    const [does, limit] = [effect ?? group, sheet?.limit ?? 0];
    const power = does ? powerOf(does, limit) : "";
    const lines = does && (effect || !group?.face_value) ? faceLines(does, limit) : [];
    const marks = { power, lines, shield: Boolean(!effect && group?.shield) };
    const signed = does && !suit && signedName(card, faceLines(does, limit));
    const shown = suits?.length ? suits : [suit];
    const label = named
      ? { role: "img" as const, "aria-label": cardName(card) }
      : { "aria-hidden": true };
    const look = classes(
      "card",
      `suit-${shown.length > 2 ? "S" : suit || "own"}`,
      power && `power power-${power}`,
    );
    return (
      <span class={look} translate={false} style={{ "--hue": hueOf(card) }} {...label}>
        <svg viewBox="0 0 100 140" aria-hidden="true">
          {suit
            ? standardCard(rank, shown, marks)
            : card === "JOKER"
              ? joker(marks)
              : signed
                ? ownCard(signed, { ...marks, lines: [] })
                : ownCard(cardName(card), marks)}
        </svg>
      </span>
    );
  }, [card, sheet, named, JSON.stringify([effect, suits]), catalogue.value]);
}

/** Tells a deck's own plain cards apart. */
const hueOf = (card: string) =>
  [...card].reduce((hue, letter) => hue + 47 * letter.charCodeAt(0), 0) % 360;

/** A card that stands for a whole group of the sheet. */
export function GroupCard({ group, sheet }: { group: Group; sheet: Sheet }) {
  const suits = group.cards.map((card) => parts(card).suit).filter(Boolean);
  return <Card card={group.cards[0]} sheet={sheet} suits={suits} />;
}

interface GroupButtonProps {
  group: Group;
  sheet: Sheet;
  marked?: boolean;
  home?: boolean;
  onClick: () => void;
}

export const GroupButton = ({ group, sheet, marked, home, onClick }: GroupButtonProps) => (
  <button
    class={classes("slot", marked && "changed")}
    data-home={home || undefined}
    onClick={onClick}
  >
    <span class="unseen">{clauses([groupName(group), groupWords(group, sheet.limit)])}</span>
    <GroupCard group={group} sheet={sheet} />
  </button>
);

export const CardRow = ({ cards, sheet }: { cards: string[]; sheet: Sheet }) => (
  <div class="card-row" style={{ "--cards": cards.length }}>
    {cards.map((card) => (
      <Card card={card} sheet={sheet} named />
    ))}
  </div>
);
