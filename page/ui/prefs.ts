import { Store } from "./store";

export const USUAL_PREFS = {
  name: "",
  /** Such as "fox blue": this device's own, and then those of its pass-and-play seats. */
  looks: [] as string[],
  language: "auto",
  theme: "auto",
  fourColours: false,
  felt: "usual",
  back: "usual",
  /** How hard Play now is. */
  bots: "mixed",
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
  practising: [] as string[],
  /** Which of the server's addresses goes into links. */
  address: "",
  /** The server that the static app hands over to. */
  server: "",
  installHint: true,
};

export type Prefs = typeof USUAL_PREFS;
export const prefs = new Store(USUAL_PREFS);

/** Keeps the page's colours in line with the settings and the system. */
export function followTheme() {
  const darkSystem = matchMedia("(prefers-color-scheme: dark)");
  function apply() {
    const { theme, fourColours, felt, back } = prefs.value;
    const root = document.documentElement;
    root.dataset.theme = theme === "auto" ? (darkSystem.matches ? "dark" : "light") : theme;
    Object.assign(root.dataset, { felt, back });
    root.classList.toggle("four-colours", fourColours);
  }
  apply();
  prefs.watch(apply);
  darkSystem.addEventListener("change", apply);
}
