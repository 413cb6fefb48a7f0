// What the cards' and faces' pictures are made with: flat shapes with one bold outline.

export type Shape = [fill: string, path: string, outlined?: 0];

export const oval = (x: number, y: number, wide: number, tall = wide) =>
  `M${x - wide} ${y}a${wide} ${tall} 0 1 0 ${2 * wide} 0a${wide} ${tall} 0 1 0 ${-2 * wide} 0Z`;

/** An oval on each side of the middle. */
export const ovals: typeof oval = (x, y, wide, tall) =>
  oval(-x, y, wide, tall) + oval(x, y, wide, tall);

/** A path of absolute points, and its mirror image. */
export const both = (path: string) =>
  path + path.replace(/(-?[\d.]+) (-?[\d.]+)/g, (_, x, y) => `${-x} ${y}`);

/** Centred on the middle. */
export const slab = (top: number, wide: number, tall: number, r: number) =>
  `M${r - wide / 2} ${top}h${wide - 2 * r}q${r} 0 ${r} ${r}v${tall - 2 * r}q0 ${r} ${-r} ${r}` +
  `h${2 * r - wide}q${-r} 0 ${-r} ${-r}v${2 * r - tall}q0 ${-r} ${r} ${-r}Z`;

export const INK = "#2b1b17";

export const drawn = (shapes: Shape[]) =>
  shapes.map(([fill, path, outlined]) => (
    <path d={path} fill={fill} stroke={outlined === 0 ? "none" : INK} />
  ));
