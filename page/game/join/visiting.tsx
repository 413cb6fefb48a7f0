// Around every screen of a table on a friend's device: finding that device, and what to do if it
// cannot be found. It goes on looking, so the table opens by itself once it can.

import type { ComponentChildren } from "preact";
import { useEffect, useErrorBoundary, useLayoutEffect, useRef, useState } from "preact/hooks";
import { BASE } from "#ui/browser/site";
import { Page } from "#ui/controls";
import { hasMessage, t } from "#ui/i18n";
import { hostOf } from "#client/host";
import type { Reach, Transport } from "#client/transport";
import { upgrade } from "#client/upgrade";
import { FriendlyFaces } from "../friendly-faces";
import { obstacleWords, useReach } from "../reach";
import { RelayNote } from "./relay-note";

/** Waiting will not mend these. */
const FINAL: Reach["obstacle"][] = ["version", "full", "garbled"];

function Looking({ reach, onRetry }: { reach: Reach; onRetry: () => void }) {
  const isStuck = reach.obstacle !== "finding";
  const help = `reach.${reach.obstacle}.help`;
  return (
    <Page title={t("home.join")}>
      <FriendlyFaces />
      <div class="panel" role="status">
        <h2>{isStuck ? obstacleWords(reach) : t("link.connecting")}</h2>
        {hasMessage(help) && <p>{t(help)}</p>}
      </div>
      {isStuck && (
        <>
          <button class="button primary" onClick={onRetry}>
            {t("control.retry")}
          </button>
          <a class="button" href={`${BASE}#join`}>
            {t("join.other_code")}
          </a>
        </>
      )}
      <RelayNote />
    </Page>
  );
}

function Visit({ host, children }: { host: Transport; children: ComponentChildren }) {
  const [tries, setTries] = useState(0);
  const [hasBroken, mend] = useErrorBoundary();
  useLayoutEffect(() => host.visit?.(), [tries]);
  const heard = useReach();
  const reach: Reach = hasBroken ? { ...heard, obstacle: "garbled" } : heard;
  const isIn = useRef(false);
  isIn.current = !FINAL.includes(reach.obstacle) && (isIn.current || reach.isAnswering);
  useEffect(() => {
    if (reach.obstacle === "version" && navigator.serviceWorker?.controller) upgrade.now();
  }, [reach.obstacle]);
  function retry() {
    if (reach.obstacle === "version") upgrade.now();
    mend();
    setTries(tries + 1);
  }
  return isIn.current ? children : <Looking reach={reach} onRetry={retry} />;
}

export function Visiting({ code, children }: { code: string; children: ComponentChildren }) {
  const host = hostOf(code);
  return host.visit ? <Visit host={host}>{children}</Visit> : children;
}
