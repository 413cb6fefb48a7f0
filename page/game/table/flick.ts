import type { Drag } from "#ui/browser/dragging";

const [FAR_PX, ASIDE_PX] = [32, 16];

/**
 * A card is flicked up, and to the left (-1) or right (1) to choose between two totals. A slide
 * along the hand is only someone looking.
 */
export function aimOf({ x, y }: Drag) {
  if (Math.hypot(x, y) <= FAR_PX || -y <= ASIDE_PX) return null;
  // A thumb that goes straight up still curves a little.
  return Math.abs(x) > Math.max(ASIDE_PX, -0.4 * y) ? Math.sign(x) : 0;
}
