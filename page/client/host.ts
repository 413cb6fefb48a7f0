// The hosts that this page can reach, and which of them a code or a question goes to.

import type { Sheet } from "#protocol";
import { invitationOf, isSecret } from "#ui/browser/codes";
import { route } from "#ui/browser/route";
import { BASE } from "#ui/browser/site";
import { prefs } from "#ui/prefs";
import { keepPlace, placeIn } from "./storage/places";
import type { Hosted } from "./storage/types";
import type { Asks, HostInfo, RulesSource, Tag, Ticket, Transport } from "./transport";

interface Hosts {
  server?: Transport;
  device?: Transport;
  friend?: (invitation: string) => Transport;
}

/** A table's screens ask these of its own host, so that a guest needs no other. */
const ASKED_AT_A_TABLE: Tag[] = ["presets", "rules", "length", "endless", "register"];
const NOTHING_TO_SAY: HostInfo = { addresses: [], rules: null, unreached: false };

let hosts: Hosts;
/** For games that nobody else joins. */
export let ownHost: Transport;
/** For those that others do. */
export let sharingHost: Transport;

/** Comes before anything is drawn. There is always a server or a device. */
export function setHosts(given: Hosts) {
  hosts = given;
  ownHost = (given.device ?? given.server) as Transport;
  sharingHost = given.server ?? ownHost;
}

/** Whether it is a game that lives on this device, and that no other can reach. */
export const isPrivate = (code: string) =>
  !isSecret(code) &&
  (!hosts.server || code.startsWith("V") || Boolean(placeIn("tickets", code)?.onDevice));

/** Whether this device is its host, for others too. */
export const isHosted = (code: string) => Boolean(placeIn("hosted", invitationOf(code)));

export const isOnDevice = (code: string) => isPrivate(code) || isHosted(code);

/** The one place that says where a code lives. */
export function hostOf(code: string) {
  if (isOnDevice(code)) return ownHost;
  return (isSecret(code) && hosts.friend?.(invitationOf(code))) || sharingHost;
}

export const ticketTo = (code: string, token: string | null = null): Ticket => ({
  code,
  token,
  transport: hostOf(code),
});

/** Whether relays introduce the people at the tables that this page opens. */
export const sharesByRelay = () => !hosts.server;

/** Opens a table or a gathering for others to join. `name` is whom they are told to wait for. */
export async function openShared<K extends "new_room" | "new_gathering">(
  tag: K,
  request: Asks<K>,
  about: Pick<Hosted, "kind" | "name">,
) {
  const opened = await sharingHost.ask(tag, request, { isShared: true });
  const hosted = { ...about, at: Date.now(), isUnsaved: !ownHost.saves };
  if (isSecret(opened.code)) keepPlace("hosted", opened.code, hosted);
  return opened;
}

function answerer(tag: Tag) {
  const { code } = route.value;
  return code && ASKED_AT_A_TABLE.includes(tag) ? hostOf(code) : ownHost;
}

/** For what is about no code. */
export const query: Transport["ask"] = (tag, request, options) =>
  answerer(tag).ask(tag, request, options);

export const describeSite = async () => sharingHost.describe?.() ?? NOTHING_TO_SAY;

const knownPresets: Map<Transport, Promise<Sheet[]>> = new Map();

export function presets() {
  const host = answerer("presets");
  const known = knownPresets.get(host) ?? host.ask("presets", {});
  knownPresets.set(host, known);
  known.catch(() => knownPresets.delete(host));
  return known;
}

export const checkRules = (rules: RulesSource) => query("rules", { rules });

/** The address that other people's devices should use. */
export const sharedAddress = (addresses: string[]) =>
  addresses.find((address) => address === prefs.value.address) ?? addresses[0] ?? BASE;
