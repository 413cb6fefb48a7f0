// The page's own host, which opens its new tables and answers its questions about rules.

import type { Sheet } from "#protocol";
import { BASE } from "#ui/browser/site";
import { prefs } from "#ui/prefs";
import type { RulesSource, Ticket, Transport } from "./transport";

export let host: Transport;

/** Comes before anything is drawn. */
export function setHost(transport: Transport) {
  host = transport;
}

/** The one place that says where a code lives. */
export const ticketTo = (code: string, token: string | null = null): Ticket => ({
  code,
  token,
  transport: host,
});

export const hostOf = (code: string) => ticketTo(code).transport;

let knownPresets: Promise<Sheet[]> | undefined;

export function presets() {
  knownPresets ??= host.ask("presets", {});
  knownPresets.catch(() => (knownPresets = undefined));
  return knownPresets;
}

export const checkRules = (rules: RulesSource) => host.ask("rules", { rules });

/** The address that other people's devices should use. */
export const sharedAddress = (addresses: string[]) =>
  addresses.find((address) => address === prefs.value.address) ?? addresses[0] ?? BASE;
