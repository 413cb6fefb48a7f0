import { Backups } from "../backup/buttons.js";
import { LANGUAGES, t } from "../lib/i18n.js";
import { prefs } from "../lib/prefs.js";
import { AUDIO_SESSION, ownVoice, speakers } from "../lib/sound.js";
import { useStore } from "../lib/store.js";
import { html } from "../lib/ui.js";
import { Select, Switch } from "./controls.js";
import { DialogButton } from "./dialog.js";

const SWITCHES = /** @type {const} */ ([
  "sound", "soundOnSilent", "speech", "fourColours", "turnSound", "turnVibration", "turnTitle", "shortcuts",
]); // prettier-ignore
/** A switch that could do nothing on this device is left out. @type {Record<string, boolean>} */
const USELESS = { soundOnSilent: !AUDIO_SESSION, turnVibration: !("vibrate" in navigator) };

function LanguageSelect() {
  const { language } = useStore(prefs);
  return html`<${Select} label=${t("prefs.language")} value=${language}
    options=${[["auto", t("prefs.auto")], ...Object.entries(LANGUAGES)]}
    onChange=${(/** @type {string} */ language) => prefs.set({ language })} />`;
}

/** Says so where speech cannot be had. */
export const useVoiceNote = () => (useStore(speakers), ownVoice() ? "" : t("prefs.no_voice"));

/** @param {{name: (typeof SWITCHES)[number] | "partyVoice", blocked?: boolean}} props `blocked` shows it as off. */
export function PrefSwitch({ name, blocked }) {
  const [chosen, noVoice] = [useStore(prefs)[name], useVoiceNote()];
  const note = (name === "speech" || name === "partyVoice") && noVoice;
  return html`<${Switch} label=${t(`prefs.${name}`)} note=${note} on=${chosen && !blocked}
    onChange=${(/** @type {boolean} */ on) => prefs.set({ [name]: on })} />`;
}

function Settings() {
  const { theme } = useStore(prefs);
  return html`<${LanguageSelect} />
    <p class="soft">${t("prefs.translation")}</p>
    <${Select} label=${t("prefs.theme")} value=${theme}
      options=${["auto", "light", "dark"].map((key) => [key, t(`prefs.${key}`)])}
      onChange=${(/** @type {string} */ theme) => prefs.set({ theme })} />
    <div>${SWITCHES.map((name) => (USELESS[name] ? null : html`<${PrefSwitch} name=${name} />`))}</div>
    <p class="soft">${t("keys.help")}</p>
    <${Backups} />`;
}

/** @param {{icon?: string}} props */
export const SettingsButton = ({ icon }) =>
  html`<${DialogButton} icon=${icon} label=${t("prefs.title")}><${Settings} /><//>`;
