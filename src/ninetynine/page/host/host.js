// The page's one way to its host: ask it something, or connect to a room. Screens look at what it
// `can` do, and never at which kind it is.
import { prefs } from "../lib/prefs.js";
import { BASE, IS_STATIC } from "../lib/site.js";

/** @type {HostDoor} */
let door;
/** @type {HostDoor["can"]} */
export let can;
/** @type {HostDoor["ask"]} */
export let ask;
/** @type {HostDoor["connect"]} */
export let connect;
/** @type {HostDoor["discard"]} */
export let discard;

/** Comes before anything is drawn. */
export async function findHost() {
  ({ door } = await (IS_STATIC ? import("../device/door.js") : import("./server.js")));
  ({ can, ask, connect, discard } = door);
}

export const site = () => door.describe();

/** @type {Promise<Sheet[]> | undefined} */
let knownPresets;

export function presets() {
  knownPresets ??= ask("presets", {});
  knownPresets.catch(() => (knownPresets = undefined));
  return knownPresets;
}

/** @param {RulesSource} rules */
export const checkRules = (rules) => ask("rules", { rules });

/** The address that other people's devices should use. @param {string[]} addresses */
export const sharedAddress = (addresses) =>
  addresses.find((address) => address === prefs.value.address) ?? addresses[0] ?? BASE;
