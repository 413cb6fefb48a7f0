import { useLayoutEffect, useRef } from "preact/hooks";
import type { Sheet } from "#protocol";
import type { Drag } from "#ui/browser/dragging";
import { Card } from "#ui/cards";
import { showDrawn } from "./motion";

/** Keeps each card where it was, and puts a new one in the gap, so that nothing jumps. */
export function keepPlaces(before: string[], hand: string[]) {
  const fresh = [...hand];
  const kept = before.map((card) =>
    fresh.includes(card) ? fresh.splice(fresh.indexOf(card), 1)[0] : "",
  );
  return [...kept.map((card) => card || fresh.shift() || ""), ...fresh].filter(Boolean);
}

interface HeldCardProps {
  card: string;
  sheet: Sheet;
  place: number;
  flick?: Drag;
}

export function HeldCard({ card, sheet, place, flick }: HeldCardProps) {
  const ref = useRef(null);
  useLayoutEffect(() => showDrawn(ref.current, place), []);
  const pushed = flick && {
    transform: `translate(${flick.x}px, ${Math.min(0, flick.y)}px) rotate(${flick.x / 8}deg)`,
  };
  return (
    <span ref={ref} class="dealt" style={pushed}>
      <Card card={card} sheet={sheet} />
    </span>
  );
}
