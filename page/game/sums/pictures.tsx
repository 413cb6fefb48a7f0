// A way to the answer, drawn: ten-frames for small numbers, and hops on a number line for the rest.

import type { Help } from "#protocol";
import { classes } from "#ui/dom";
import { helpWords, numeral } from "#ui/words";

const [WIDTH, MARGIN, LINE] = [300, 24, 44];
/** No hop is too short for its label. */
const SHORTEST_SHARE = 0.3;

function TenFrames({ help: { start, hops } }: { help: Help }) {
  const end = hops[hops.length - 1].to;
  const cells = Math.max(start, end) > 10 ? 20 : 10;
  return Array.from({ length: cells }, (_, n) => {
    const x = (cells > 10 ? 4 : 80) + Math.floor(n / 10) * 152 + (n % 5) * 28;
    const y = 6 + (n % 10 > 4 ? 28 : 0);
    const kind = n < Math.min(start, end) ? "had" : n < end ? "added" : n < start && "taken";
    return (
      <g transform={`translate(${x} ${y})`} style={{ "--n": Math.abs(n - start) }}>
        <rect width="28" height="28" />
        {kind === "added" ? (
          <path class="added" d="M14 3l11 11-11 11L3 14z" />
        ) : (
          kind && <circle class={kind} cx="14" cy="14" r="9.5" />
        )}
        {kind === "taken" && <path class="cross" d="M5 5l18 18M23 5L5 23" />}
      </g>
    );
  });
}

function NumberLine({ help: { start, hops }, told }: { help: Help; told: boolean }) {
  const way = Math.sign(hops[0].by);
  const longest = Math.max(...hops.map(({ by }) => Math.abs(by)));
  const lengths = hops.map(({ by }) => Math.max(Math.abs(by), SHORTEST_SHARE * longest));
  const whole = lengths.reduce((a, b) => a + b);
  const after = (count: number) => {
    const share = lengths.slice(0, count).reduce((a, b) => a + b, 0) / whole;
    return MARGIN + (WIDTH - 2 * MARGIN) * (way > 0 ? share : 1 - share);
  };
  const stop = (x: number, text: string, isLast?: boolean) => (
    <>
      <path class="rule" d={`M${x} ${LINE - 5}v10`} />
      <text class={classes(isLast && "sought")} x={x} y="66">
        {text}
      </text>
    </>
  );
  return (
    <>
      <path class="rule" d={`M4 ${LINE}H${WIDTH - 4}`} />
      {stop(after(0), numeral(start))}
      {hops.map(({ by, to, half_of, stops }, n) => {
        const [from, onto, isLast] = [after(n), after(n + 1), n === hops.length - 1];
        const label = half_of ? `${half_of} ÷ 2` : by > 0 ? `+${by}` : numeral(by);
        const lands = isLast ? (told ? numeral(to) : "?") : stops || told ? numeral(to) : "";
        return (
          <g class="hop" style={{ "--n": n }}>
            <path
              class="arc"
              d={`M${from} ${LINE - 6}Q${(from + onto) / 2} 4 ${onto} ${LINE - 6}`}
            />
            <circle class="had" cx={onto} cy={LINE - 6} r="3.5" />
            <text x={(from + onto) / 2} y="15">
              {label}
            </text>
            {stop(onto, lands, isLast)}
          </g>
        );
      })}
    </>
  );
}

/** `told` once the answer may be shown. */
export const HelpPicture = ({ help, told }: { help: Help; told: boolean }) => (
  <svg
    class="help"
    role="img"
    aria-label={helpWords(help)}
    viewBox={`0 0 ${WIDTH} 70`}
    translate={false}
  >
    {help.picture === "frames" ? <TenFrames help={help} /> : <NumberLine help={help} told={told} />}
  </svg>
);
