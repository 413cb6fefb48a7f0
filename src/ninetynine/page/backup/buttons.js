import { FileButton, Problem } from "../controls/controls.js";
import { t } from "../lib/i18n.js";
import { html, useEffect, useRef, useState } from "../lib/ui.js";

/** In Settings. */
export function Backups() {
  const [outcome, setOutcome] = useState(/** @type {{shown?: Children, error?: Refusal}} */ ({}));
  const told = useRef(/** @type {HTMLElement | null} */ (null));
  useEffect(() => {
    if (outcome.shown || outcome.error) told.current?.scrollIntoView({ block: "nearest" });
  }, [outcome]);
  /** @type {import("./outcome.js").Attempt} */
  async function attempt(action) {
    setOutcome({ shown: t("backup.working") });
    const failed = { code: /** @type {const} */ ("store_failed"), reason: "device" };
    await action().then(
      (shown) => setOutcome({ shown }),
      (error) => setOutcome({ error: !error || error instanceof Error ? failed : error }),
    );
  }
  const backUp = () => attempt(async () => (await import("./outcome.js")).backingUp());
  /** @param {File} file */
  const restore = (file) =>
    attempt(async () => (await import("./outcome.js")).restoring(file, attempt));
  return html`<h3>${t("backup.title")}</h3>
    <p class="soft">${t("backup.help")}</p>
    <div class="row">
      <button class="button" onClick=${backUp}>${t("backup.save")}</button>
      <${FileButton} label=${t("backup.restore")} onFile=${restore} />
    </div>
    <${Problem} error=${outcome.error} />
    <div class="stack" role="status" ref=${told}>${outcome.shown}</div>`;
}
