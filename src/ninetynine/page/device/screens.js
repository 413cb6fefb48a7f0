// What only an app with its host on the device has to show: loading, troubles, installing.
import { IconButton } from "../controls/controls.js";
import { Dialog } from "../controls/dialog.js";
import { isDialogOpen } from "../controls/notices.js";
import { t } from "../lib/i18n.js";
import { prefs } from "../lib/prefs.js";
import { go, route } from "../lib/route.js";
import { remember } from "../lib/saved.js";
import { Store, useStore } from "../lib/store.js";
import { html, useEffect, useState } from "../lib/ui.js";
import { hostStatus } from "./door.js";
import { upgradeIfIdle, watchForUpgrades } from "./offline.js";
import { runner } from "./runner.js";

const atHome = () => !route.value.code && !route.value.screen;
/** While files are still being fetched, a browser puts the change off, perhaps into the next game. */
function isSettled() {
  const { ready, trouble } = runner.status;
  return trouble ? trouble !== "other_tab" : ready && !runner.on.isBusy() && !isDialogOpen();
}
watchForUpgrades(() => atHome() && isSettled());
for (const { watchers } of [route, hostStatus]) watchers.add(upgradeIfIdle);

function playUnsaved() {
  remember("unsaved-tickets", null);
  runner.start(false);
  go("", true);
}

const offer = new Store({ install: /** @type {(Event & {prompt?: () => void}) | null} */ (null) });
addEventListener(
  "beforeinstallprompt",
  (install) => (install.preventDefault(), offer.set({ install })),
);
addEventListener("appinstalled", () => offer.set({ install: null }));
/** Only iOS has this, and there it is false until the app is on the Home Screen. */
const NEEDS_HINT = /** @type {{standalone?: boolean}} */ (navigator).standalone === false;

/** Over every screen: how far the host has got, or what has stopped it. */
export function Overlay() {
  const { ready, arrived, trouble, detail, wanted } = useStore(hostStatus);
  const [putAway, setPutAway] = useState("");
  const occasion = `${trouble} ${wanted}`;
  useEffect(() => setPutAway(""), [trouble]);
  if (ready) return null;
  if (!trouble) {
    const words = t(arrived === null ? "device.starting" : "device.downloading");
    return html`<aside class="loading" aria-label=${words}>
      ${arrived === null ? html`<progress key="starting" aria-label=${words} />` : html`<progress aria-label=${words} value=${arrived} />`}
      ${(arrived !== null || wanted > 0) && html`<p>${words}</p>`}
    </aside>`;
  }
  if (putAway === occasion) {
    return html`<aside class="loading" aria-label=${t(`trouble.${trouble}`)}>
      <button class="button danger" onClick=${() => setPutAway("")}>${t(`trouble.${trouble}`)}</button>
    </aside>`;
  }
  const close = () => setPutAway(occasion);
  return html`<${Dialog} title=${t(`trouble.${trouble}`)} onClose=${close}>
    <p>${t(`trouble.${trouble}.help`)}</p>
    ${detail && trouble === "crash" && html`<small lang="en">${detail.slice(-300)}</small>`}
    <button class="button primary" onClick=${() => runner.start()}>${t(trouble === "other_tab" ? "device.use_here" : "door.retry")}</button>
    ${trouble === "storage" && html`<button class="button" onClick=${playUnsaved}>${t("device.play_unsaved")}</button>`}
    ${["unsupported", "memory", "crash"].includes(trouble) && html`<a class="button" href="./#friends" onClick=${close}>${t("device.use_server")}</a>`}
  <//>`;
}

/** At the foot of the home screen. */
export function HomeNotes() {
  const { ready, offline, saving } = useStore(hostStatus);
  const { install } = useStore(offer);
  const { installHint } = useStore(prefs);
  return html`${install && html`<button class="button" onClick=${() => (install.prompt?.(), offer.set({ install: null }))}>${t("device.install")}</button>`}
    ${
      NEEDS_HINT &&
      installHint &&
      html`<div class="hint">
        <p class="soft">${t("device.ios")}</p>
        <${IconButton} icon="close" label=${t("control.close")} onClick=${() => prefs.set({ installHint: false })} />
      </div>`
    }
    <p class="soft kept">${ready && t(!saving ? "device.not_saving" : offline ? "device.offline" : "device.not_offline")}</p>`;
}
