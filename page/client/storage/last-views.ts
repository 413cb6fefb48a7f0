// What this device's own latest tables last showed.

import type { StateFrame } from "#protocol";
import { meta } from "#ui/browser/site";
import { recall, remember } from "./saved";

const KEPT = 3;

const othersThan = (code: string) =>
  recall("last-views").filter(({ ticket }) => !ticket.startsWith(`${code} `));

/** Another build's frame may be of another shape. */
export const lastView = (code: string, token: string) =>
  recall("last-views").find(
    ({ ticket, build }) => ticket === `${code} ${token}` && build === meta("build"),
  )?.frame;

export function keepLastView(code: string, token: string, frame: StateFrame) {
  const view = { ticket: `${code} ${token}`, build: meta("build"), frame };
  remember("last-views", [view, ...othersThan(code)].slice(0, KEPT));
}

export function forgetLastView(code: string) {
  const others = othersThan(code);
  remember("last-views", others.length ? others : null);
}
