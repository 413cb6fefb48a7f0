import { catalogue, clauses } from "../lib/i18n.js";
import { classes, html, useMemo } from "../lib/ui.js";
import {
  cardName,
  faceLines,
  groupName,
  groupOf,
  groupWords,
  parts,
  signedName,
} from "../words/cards.js";
import { powerOf } from "./powers.js";
import { joker, ownCard, standardCard } from "./printing.js";

/**
 * A playing card that says what it does today. It is decoration unless `named`.
 * @param {{card: string, sheet?: Sheet, named?: boolean, effect?: Effect, suits?: string[]}} props
 *   `effect` stands in for the sheet's, and `suits` makes it stand for several cards.
 */
export function Card({ card, sheet, named, effect, suits }) {
  return useMemo(() => {
    const { rank, suit } = parts(card);
    const group = sheet && groupOf(sheet, card);
    const [does, limit] = [effect ?? group, sheet?.limit ?? 0];
    const power = does ? powerOf(does, limit) : "";
    const lines = does && (effect || !group?.face_value) ? faceLines(does, limit) : [];
    const marks = { power, lines, shield: Boolean(!effect && group?.shield) };
    const signed = does && !suit && signedName(card, faceLines(does, limit));
    const shown = suits?.length ? suits : [suit];
    const label = named ? { role: "img", "aria-label": cardName(card) } : { "aria-hidden": true };
    const look = classes(
      "card",
      `suit-${shown.length > 2 ? "S" : suit || "own"}`,
      power && `power power-${power}`,
    );
    return html`<span class=${look} translate=${false} style=${{ "--hue": hueOf(card) }} ...${label}>
      <svg viewBox="0 0 100 140" aria-hidden="true">
        ${suit ? standardCard(rank, shown, marks) : card === "JOKER" ? joker(marks) : signed ? ownCard(signed, { ...marks, lines: [] }) : ownCard(cardName(card), marks)}
      </svg>
    </span>`;
  }, [card, sheet, named, JSON.stringify([effect, suits]), catalogue.value]);
}

/** Tells a deck's own plain cards apart. @param {string} card */
const hueOf = (card) => [...card].reduce((hue, letter) => hue + 47 * letter.charCodeAt(0), 0) % 360;

/** A card that stands for a whole group of the sheet. @param {{group: Group, sheet: Sheet}} props */
export function GroupCard({ group, sheet }) {
  const suits = group.cards.map((card) => parts(card).suit).filter(Boolean);
  return html`<${Card} card=${group.cards[0]} sheet=${sheet} suits=${suits} />`;
}

/** @param {{group: Group, sheet: Sheet, marked?: boolean, home?: boolean, onClick: () => void}} props */
export const GroupButton = ({ group, sheet, marked, home, onClick }) =>
  html`<button class=${classes("slot", marked && "changed")} data-home=${home || undefined} onClick=${onClick}>
    <span class="unseen">${clauses([groupName(group), groupWords(group, sheet.limit)])}</span>
    <${GroupCard} group=${group} sheet=${sheet} />
  </button>`;

/** @param {{cards: string[], sheet: Sheet}} props */
export const CardRow = ({ cards, sheet }) =>
  html`<div class="card-row" style=${{ "--cards": cards.length }}>
    ${cards.map((card) => html`<${Card} card=${card} sheet=${sheet} named />`)}
  </div>`;
