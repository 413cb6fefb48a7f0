const SHORTEST_SHARED = 3;
/** Scripts whose letters join up cannot be parted. */
const PARTABLE = /^[\p{Script=Latin}\p{Script=Greek}\p{Script=Cyrillic}\p{Script=Han}\p{P}\d ]+$/u;

/**
 * A name on one line. Where it must be cut short, the start that it shares with another name goes
 * first, so that Christopher and Christina are "Ch…opher" and "Ch…ina".
 */
export function ShortName({ name, among }: { name: string; among: string[] }) {
  const letters = [...name];
  const inCommon = ([...other]: string) =>
    letters.findIndex((letter, place) => letter !== other[place]);
  const shared = PARTABLE.test(name) ? Math.max(0, ...among.map(inCommon)) : 0;
  const start = shared < SHORTEST_SHARED ? "" : letters.splice(0, shared).join("");
  return (
    <bdi class="short-name" translate={false}>
      {start && <span class="shared">{start}</span>}
      <span>{letters.join("")}</span>
    </bdi>
  );
}
