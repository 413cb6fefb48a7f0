import type { View } from "#protocol";

const TALLEST = 6;
const IN_THE_POT = 7;

/** A stack of lives, with their number on top. */
function Tokens({ lives }: { lives: number }) {
  const tall = Math.min(lives, TALLEST);
  return (
    <span class="tokens" style={{ "--tall": tall }} aria-hidden="true">
      {Array.from({ length: tall }, (_, n) => (
        <i class="token" style={{ "--n": n }}>
          {n === tall - 1 && lives}
        </i>
      ))}
    </span>
  );
}

/** Points, on a badge: stars are for sums. */
export const Points = ({ points }: { points: number }) => (
  <span class="points" style={{ "--digits": String(points).length }} aria-hidden="true">
    <svg viewBox="0 0 24 24">
      <path d="M12 2.6l9 5v10l-9 5-9-5v-10z" />
    </svg>
    <b>{points}</b>
  </span>
);

interface ScoreProps {
  table: Pick<View, "lives" | "points">;
  seat: number;
  goal: number;
}

/** Whichever the game is played for. */
export const Score = ({ table, seat, goal }: ScoreProps) =>
  goal ? <Points points={table.points[seat]} /> : <Tokens lives={table.lives[seat]} />;

/** Where lost lives end up. */
export const Pot = ({ tokens }: { tokens: number }) => (
  <span class="pot" aria-hidden="true">
    {Array.from({ length: Math.min(tokens, IN_THE_POT) }, (_, n) => (
      <i class="token" style={{ "--x": ((n * 3 + 2) % 5) - 2, "--n": n }} />
    ))}
    <svg viewBox="0 0 60 30">
      <path d="M3 3h54q0 18-16 22v3H19v-3Q3 21 3 3z" />
      <path d="M7 12l6-3 6 5 6-5 5 5 5-5 6 5 6-5 6 3" />
    </svg>
  </span>
);
