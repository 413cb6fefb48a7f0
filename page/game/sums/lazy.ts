import { useLazy, withParts } from "#ui/lazy";

/** All that a table needs for sums, once it is `wanted` and has arrived. */
export const useSums = (wanted: boolean) =>
  useLazy(() => withParts(import("./at-the-table"), "sums"), wanted);
