import { prefs } from "#ui/prefs";
import { recall, remember, watchSaved } from "./saved";

/** Loads the settings, and keeps them the same in storage and in every tab. */
export function syncPrefs() {
  const isSaved = () => JSON.stringify(recall("prefs")) === JSON.stringify(prefs.value);
  prefs.set(recall("prefs"));
  prefs.watch(() => isSaved() || remember("prefs", prefs.value));
  watchSaved("prefs", () => isSaved() || prefs.set(recall("prefs")));
}
