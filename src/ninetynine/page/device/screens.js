// What only an app with its host on the device has to show: loading, troubles, installing.
import { Backups } from "../backup/buttons.js";
import { IconButton } from "../controls/controls.js";
import { Dialog, DialogButton } from "../controls/dialog.js";
import { isDialogOpen } from "../controls/notices.js";
import { t } from "../lib/i18n.js";
import { prefs } from "../lib/prefs.js";
import { go, route } from "../lib/route.js";
import { remember } from "../lib/saved.js";
import { Store, useStore } from "../lib/store.js";
import { html, useEffect, useState } from "../lib/ui.js";
import { hostStatus } from "./door.js";
import { checkKept, upgradeIfIdle, watchForUpgrades } from "./offline.js";
import { runner } from "./runner.js";
import { useRefusal } from "./storage.js";

const MEND_EVERY_MS = 30_000;

const atHome = () => !route.value.code && !route.value.screen;
/** While files are still being fetched, a browser puts the change off, perhaps into the next game. */
function isSettled() {
  const { ready, trouble } = runner.status;
  return trouble ? trouble !== "other_tab" : ready && !runner.on.isBusy() && !isDialogOpen();
}
watchForUpgrades(() => atHome() && isSettled());
for (const { watchers } of [route, hostStatus]) watchers.add(upgradeIfIdle);

/** Whether the app would open with no network, once that is known. */
const kept = new Store({ offline: /** @type {boolean | null} */ (null) });
function lookAtFiles() {
  if (runner.status.ready && !document.hidden) checkKept((offline) => kept.set({ offline }));
}
addEventListener("online", lookAtFiles);
addEventListener("offline", lookAtFiles);
document.addEventListener("visibilitychange", lookAtFiles);
hostStatus.watchers.add(lookAtFiles);
setInterval(() => (atHome() || !kept.value.offline) && lookAtFiles(), MEND_EVERY_MS);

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
const IS_INSTALLED = !matchMedia("(display-mode: browser)").matches;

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

/** @param {{words: string, onClose: () => void}} props */
const Hint = ({ words, onClose }) => html`<div class="hint">
  <p class="soft">${words}</p>
  <${IconButton} icon="close" label=${t("control.close")} onClick=${onClose} />
</div>`;

/** At the foot of the home screen. */
export function HomeNotes() {
  const { ready, saving } = useStore(hostStatus);
  const { offline } = useStore(kept);
  const { install } = useStore(offer);
  const { installHint } = useStore(prefs);
  const putAway = useRefusal();
  useEffect(lookAtFiles, []);
  const isByMenu = !install && !NEEDS_HINT && !IS_INSTALLED;
  const warning = [t("device.may_clear"), isByMenu && t("device.install_by_menu")];
  const status = !saving ? "device.not_saving" : offline ? "device.offline" : "device.not_offline";
  return html`${
    putAway &&
    html`<${Hint} words=${warning.filter(Boolean).join(" ")} onClose=${putAway} />
        <${DialogButton} label=${t("device.back_up")}><${Backups} /><//>`
  }
    ${install && html`<button class="button" onClick=${() => (install.prompt?.(), offer.set({ install: null }))}>${t("device.install")}</button>`}
    ${NEEDS_HINT && (installHint || putAway) && html`<${Hint} words=${t("device.ios")} onClose=${() => (putAway && putAway(), prefs.set({ installHint: false }))} />`}
    <p class="soft kept">${ready && (!saving || offline !== null) && t(status)}</p>`;
}
