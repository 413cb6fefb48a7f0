// What only an app with its host on the device has to show: loading, troubles, installing.

import type { ComponentChildren } from "preact";
import { useEffect, useMemo, useState } from "preact/hooks";
import { go, route } from "#ui/browser/route";
import { IS_STATIC } from "#ui/browser/site";
import { useWakeLock } from "#ui/browser/wake-lock";
import { Dialog, DialogButton, IconButton, isDialogOpen } from "#ui/controls";
import { t } from "#ui/i18n";
import { prefs } from "#ui/prefs";
import { Store, useStore } from "#ui/store";
import { checkKept, upgradeIfIdle, watchForUpgrades } from "#client/device/offline";
import { useStorageWarning } from "#client/device/persistence";
import { runner } from "#client/device/runner";
import { hostStatus } from "#client/device/transport";
import { isOnDevice } from "#client/host";
import { remember } from "#client/storage/saved";

const MEND_EVERY_MS = 30_000;

const atHome = () => !route.value.code && !route.value.screen;
/**
 * While files are still being fetched, a browser puts the change off, perhaps into the next game.
 */
function isSettled() {
  const { ready, trouble, guests } = runner.status;
  if (guests) return false;
  return trouble ? trouble !== "other_tab" : ready && !runner.on.isBusy() && !isDialogOpen();
}
watchForUpgrades(() => atHome() && isSettled());
route.watch(upgradeIfIdle);
hostStatus.watch(upgradeIfIdle);

/** Whether the app would open with no network, once that is known. */
const kept = new Store({ offline: null as boolean | null });
function lookAtFiles() {
  if (runner.status.ready && !document.hidden) checkKept((offline) => kept.set({ offline }));
}
addEventListener("online", lookAtFiles);
addEventListener("offline", lookAtFiles);
document.addEventListener("visibilitychange", lookAtFiles);
hostStatus.watch(lookAtFiles);
setInterval(() => (atHome() || !kept.value.offline) && lookAtFiles(), MEND_EVERY_MS);

function playUnsaved() {
  remember("unsaved-tickets", null);
  runner.start(false);
  go("", true);
}

const offer = new Store({ install: null as (Event & { prompt?: () => void }) | null });
addEventListener("beforeinstallprompt", (install) => {
  install.preventDefault();
  offer.set({ install });
});
addEventListener("appinstalled", () => offer.set({ install: null }));
/** Only iOS has this, and there it is false until the app is on the Home Screen. */
const NEEDS_HINT = (navigator as { standalone?: boolean }).standalone === false;
const IS_INSTALLED = !matchMedia("(display-mode: browser)").matches;

// Closing or reloading the tab that runs the host would stop everyone's game.
addEventListener("beforeunload", (event) => {
  if (!runner.status.isOwn || !runner.status.guests) return;
  event.preventDefault();
  event.returnValue = true; // Older browsers go by this.
});

/** Over every screen: how far the host has got, or what has stopped it. */
export function Overlay() {
  const { ready, arrived, trouble, detail, wanted, guests } = useStore(hostStatus);
  const { code } = useStore(route);
  const wantedBefore = useMemo(() => wanted, [code]);
  useWakeLock(guests > 0);
  const [putAway, setPutAway] = useState("");
  const occasion = `${trouble} ${wanted}`;
  useEffect(() => setPutAway(""), [trouble]);
  const isAtAnotherHost = code && !isOnDevice(code) && wanted === wantedBefore;
  if (ready || isAtAnotherHost) return null;
  if (!trouble) {
    const words = t(arrived === null ? "device.starting" : "device.downloading");
    return (
      <aside class="loading" aria-label={words}>
        {arrived === null ? (
          <progress key="starting" aria-label={words} />
        ) : (
          <progress aria-label={words} value={arrived} />
        )}
        {(arrived !== null || wanted > 0) && <p>{words}</p>}
      </aside>
    );
  }
  if (putAway === occasion) {
    return (
      <aside class="loading" aria-label={t(`trouble.${trouble}`)}>
        <button class="button danger" onClick={() => setPutAway("")}>
          {t(`trouble.${trouble}`)}
        </button>
      </aside>
    );
  }
  const close = () => setPutAway(occasion);
  return (
    <Dialog title={t(`trouble.${trouble}`)} onClose={close}>
      <p>{t(`trouble.${trouble}.help`)}</p>
      {detail && trouble === "crash" && <small lang="en">{detail.slice(-300)}</small>}
      <button class="button primary" onClick={() => runner.start()}>
        {t(trouble === "other_tab" ? "device.use_here" : "control.retry")}
      </button>
      {trouble === "storage" && (
        <button class="button" onClick={playUnsaved}>
          {t("device.play_unsaved")}
        </button>
      )}
      {["unsupported", "memory", "crash"].includes(trouble) && (
        <a class="button" href={IS_STATIC ? "./#server" : "./#friends"} onClick={close}>
          {t("device.use_server")}
        </a>
      )}
    </Dialog>
  );
}

const Hint = ({ words, onClose }: { words: string; onClose: () => void }) => (
  <div class="hint">
    <p class="soft">{words}</p>
    <IconButton icon="close" label={t("control.close")} onClick={onClose} />
  </div>
);

/** At the foot of the home screen. */
export function HomeNotes({ backups }: { backups: ComponentChildren }) {
  const { ready, saving, guests } = useStore(hostStatus);
  const { offline } = useStore(kept);
  const { install } = useStore(offer);
  const { installHint } = useStore(prefs);
  const putAway = useStorageWarning();
  useEffect(lookAtFiles, []);
  const isByMenu = !install && !NEEDS_HINT && !IS_INSTALLED;
  const warning = [t("device.may_clear"), isByMenu && t("device.install_by_menu")];
  const status = !saving ? "device.not_saving" : offline ? "device.offline" : "device.not_offline";
  return (
    <>
      {guests > 0 && <p class="doubt">{t("hosting.guests", { count: guests })}</p>}
      {putAway && (
        <>
          <Hint words={warning.filter(Boolean).join(" ")} onClose={putAway} />
          <DialogButton label={t("device.back_up")}>{backups}</DialogButton>
        </>
      )}
      {install && (
        <button
          class="button"
          onClick={() => {
            install.prompt?.();
            offer.set({ install: null });
          }}
        >
          {t("device.install")}
        </button>
      )}
      {NEEDS_HINT && (installHint || putAway) && (
        <Hint
          words={t("device.ios")}
          onClose={() => {
            if (putAway) putAway();
            prefs.set({ installHint: false });
          }}
        />
      )}
      <p class="soft kept">{ready && (!saving || offline !== null) && t(status)}</p>
    </>
  );
}
