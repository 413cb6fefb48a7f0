// The class's shared goal: a house of cards that its stars build, from the ground up.

import { useLayoutEffect, useRef } from "preact/hooks";
import { playSound } from "#ui/browser/sound";
import { classes } from "#ui/dom";
import { t } from "#ui/i18n";
import { StarCount } from "#game/sums/stars";

const [FLOORS, WIDE, HIGH] = [6, 40, 34];
/** Each pair of cards, in the order in which they go up. */
const PAIRS = Array.from({ length: FLOORS }, (_, floor) =>
  Array.from({ length: FLOORS - floor }, (_, place) => ({
    floor,
    x: WIDE * (place + (floor + 1) / 2),
    y: HIGH * (FLOORS - floor) + 30,
  })),
).flat();

interface TowerProps {
  stars: number;
  goal: number;
  isOver: boolean;
}

/** Once one is finished another begins, until the lesson ends on the best that they built. */
export function Tower({ stars, goal, isOver }: TowerProps) {
  const whole = Math.floor(stars / goal);
  const isWholeShown = whole > 0 && (isOver || stars % goal < goal / PAIRS.length);
  const built = isWholeShown ? PAIRS.length : Math.floor((PAIRS.length * (stars % goal)) / goal);
  const floors = PAIRS[built]?.floor ?? FLOORS;
  const last = useRef({ built, whole });
  useLayoutEffect(() => {
    if (whole > last.current.whole) playSound("win");
    else if (built > last.current.built) playSound("star");
    last.current = { built, whole };
  }, [built, whole]);
  const ending = whole ? t("tower.built", { count: whole }) : t("tower.floors", { count: floors });
  const toGo = t(whole ? "tower.another" : "tower.to_go", { count: goal - (stars % goal) });
  return (
    <div class={classes("tower", (isOver || isWholeShown) && "is-cheering")}>
      <svg viewBox={`-4 0 ${WIDE * FLOORS + 8} ${HIGH * FLOORS + 36}`} aria-hidden="true">
        {PAIRS.map(({ x, y, floor }, place) => (
          <g
            key={`${place} ${place < built}`}
            class={place < built ? "up" : "planned"}
            transform={`translate(${x} ${y})`}
          >
            <g style={{ "--hue": 55 * floor, "--n": place }}>
              <path class="inside" d={`M-17 -3L0 ${1 - HIGH}L17 -3z`} />
              <path class="leaning" d={`M-17 -3L0 ${1 - HIGH}L17 -3M-20 0h40`} />
              <path
                class="pip"
                d="M0 -19l1.9 4.2 4.6.5-3.4 3.1.9 4.5-4-2.3-4 2.3.9-4.5-3.4-3.1 4.6-.5z"
              />
            </g>
          </g>
        ))}
        {isWholeShown && <path class="flag" d={`M${(WIDE * FLOORS) / 2} 32V3l30 8-30 8`} />}
      </svg>
      <div class="tower-words">
        <StarCount count={stars} />
        <p>{isOver ? ending : toGo}</p>
      </div>
    </div>
  );
}
