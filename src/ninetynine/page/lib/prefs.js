import { recall, remember, watchSaved } from "./saved.js";
import { Store } from "./store.js";

const usual = {
  name: "",
  /** Such as "fox blue": this device's own, and then those of its pass-and-play seats. */
  looks: /** @type {string[]} */ ([]),
  language: "auto",
  theme: "auto",
  fourColours: false,
  sound: true,
  soundOnSilent: true,
  speech: false,
  partyVoice: true,
  turnSound: true,
  turnVibration: true,
  turnTitle: true,
  shortcuts: true,
  readSums: false,
  /** From the first release: names that were calling the total. Each is told to its table once. */
  practising: /** @type {string[]} */ ([]),
  /** Which of the server's addresses goes into links. */
  address: "",
  /** The server that the static app hands over to. */
  server: "",
  installHint: true,
};

export const prefs = new Store({ ...usual, ...recall("prefs", {}) });
const isSaved = () => JSON.stringify(recall("prefs", {})) === JSON.stringify(prefs.value);
prefs.watchers.add(() => isSaved() || remember("prefs", prefs.value));
watchSaved("prefs", () => isSaved() || prefs.set(recall("prefs", {})));

/** Takes another device's choices, wherever none has been made here. @param {Record<string, unknown>} theirs */
export function adoptPrefs(theirs) {
  const own = /** @type {Record<string, unknown>} */ (prefs.value);
  const open = Object.entries(usual).filter(
    ([key, value]) => String(own[key]) === String(value) && typeof theirs[key] === typeof value,
  );
  prefs.set(Object.fromEntries(open.map(([key]) => [key, theirs[key]])));
}

const darkSystem = matchMedia("(prefers-color-scheme: dark)");

function applyLooks() {
  const { theme, fourColours } = prefs.value;
  const root = document.documentElement;
  root.dataset.theme = theme === "auto" ? (darkSystem.matches ? "dark" : "light") : theme;
  root.classList.toggle("four-colours", fourColours);
}

applyLooks();
prefs.watchers.add(applyLooks);
darkSystem.addEventListener("change", applyLooks);
