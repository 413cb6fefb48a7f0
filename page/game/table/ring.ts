// Where the seats and the middle of the table go, in pixels, for any crowd on any screen.

/** A seat's box, in widths of its face. */
const SEAT = { wide: 1.8, tall: 1.32 };
const SMALLEST_FACE = 24;
const SAMPLES = 240;
/** From nearly an oval to nearly a rectangle, which seats more. */
const SQUARENESS = [2.6, 4, 9];

/** From the centre of the board. */
interface Spot {
  x: number;
  y: number;
}

/** `hero` is the width of the total's ring. */
interface Middle {
  y: number;
  hero: number;
  wide: boolean;
}

/** Evenly round a rounded ring, clockwise from the bottom. */
function spread(count: number, reach: Spot, box: Spot, power: number) {
  const squared = (part: number) => Math.sign(part) * Math.abs(part) ** (2 / power);
  const ring: (Spot & { along: number })[] = [];
  for (let step = 0; step <= SAMPLES; step++) {
    const angle = (2 * Math.PI * step) / SAMPLES;
    const [sin, cos] = [Math.sin(angle), Math.cos(angle)].map(
      (part) => Math.round(part * 1e9) / 1e9,
    );
    const [x, y, last] = [-reach.x * squared(sin), reach.y * squared(cos), ring[step - 1]];
    const gone = last ? Math.max(Math.abs(x - last.x) / box.x, Math.abs(y - last.y) / box.y) : 0;
    ring.push({ x, y, along: (last?.along ?? 0) + gone });
  }
  return Array.from({ length: count }, (_, seat) => {
    const along = (ring[SAMPLES].along * seat) / count;
    const next = ring.findIndex((point) => point.along > along);
    const [from, to] = [ring[next - 1], ring[next]];
    const part = (along - from.along) / (to.along - from.along);
    return { x: from.x + part * (to.x - from.x), y: from.y + part * (to.y - from.y) };
  });
}

/** The largest middle that touches no seat. */
function middleAmong(spots: Spot[], box: Spot, half: Spot) {
  let best: Middle = { y: 0, hero: 0, wide: false };
  for (let share = 0.3; share < 0.85; share += 0.03) {
    const inWay = spots.filter(({ x }) => Math.abs(x) - box.x / 2 < share * half.x);
    const top = Math.max(
      -0.8 * half.y,
      ...inWay.filter(({ y }) => y < 0).map(({ y }) => y + box.y / 2),
    );
    const bottom = Math.min(
      0.86 * half.y,
      ...inWay.filter(({ y }) => y >= 0).map(({ y }) => y - box.y / 2),
    );
    const [width, height] = [2 * share * half.x, bottom - top];
    for (const wide of [false, true]) {
      const hero = Math.min(
        wide ? Math.min(width / 2.15, height / 1.04) : Math.min(width, height / 1.64),
        1.12 * Math.min(half.x, half.y),
      );
      if (hero > best.hero) best = { y: (top + bottom) / 2, hero, wide };
    }
  }
  return best;
}

/**
 * Faces are as large as leaves the total its due. With `gap`, the first seat's place is left empty.
 */
export function layOut(count: number, width: number, height: number, gap: boolean) {
  const half = { x: width / 2, y: height / 2 };
  const largest = Math.sqrt(width * height) * (width < 600 ? 0.175 : 0.125);
  for (let face = Math.max(SMALLEST_FACE, largest); ; face *= 0.96) {
    const box = { x: face * SEAT.wide, y: face * SEAT.tall };
    const reach = { x: half.x - box.x / 2 - 2, y: half.y - box.y / 2 - 4 };
    const tries = SQUARENESS.map((power) => {
      const spots = spread(count, reach, box, power);
      const isClear = spots.every((one, seat) =>
        spots
          .slice(seat + 1)
          .every(({ x, y }) => Math.abs(x - one.x) >= box.x || Math.abs(y - one.y) >= box.y),
      );
      return { face, spots, isClear, middle: middleAmong(spots.slice(Number(gap)), box, half) };
    });
    const fitting = tries.find(({ isClear, middle }) => isClear && middle.hero >= 2.9 * face);
    if (fitting || face <= SMALLEST_FACE) return fitting ?? tries[tries.length - 1];
  }
}
