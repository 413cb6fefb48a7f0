import { FileButton, Problem } from "../controls/controls.js";
import { t } from "../lib/i18n.js";
import { html, useEffect, useRef, useState } from "../lib/ui.js";

/** In Settings. */
export function Backups() {
  const [outcome, setOutcome] = useState(/** @type {{words?: string, error?: Refusal}} */ ({}));
  const told = useRef(/** @type {HTMLElement | null} */ (null));
  useEffect(() => {
    if (outcome.words || outcome.error) told.current?.scrollIntoView({ block: "nearest" });
  }, [outcome]);
  /** @param {(backup: typeof import("./backup.js")) => Promise<string | void>} action */
  async function attempt(action) {
    setOutcome({ words: t("backup.working") });
    const failed = { code: /** @type {const} */ ("store_failed"), reason: "device" };
    await import("./backup.js").then(action).then(
      (words) => setOutcome({ words: words || t("backup.saved") }),
      (error) => setOutcome({ error: error instanceof Error ? failed : error }),
    );
  }
  /** @param {File} file */
  const restore = (file) =>
    attempt(async (backup) => t("backup.restored", await backup.restore(file)));
  return html`<h3>${t("backup.title")}</h3>
    <p class="soft">${t("backup.help")}</p>
    <div class="row">
      <button class="button" onClick=${() => attempt((backup) => backup.backUp())}>${t("backup.save")}</button>
      <${FileButton} label=${t("backup.restore")} onFile=${restore} />
    </div>
    <${Problem} error=${outcome.error} />
    <p role="status" ref=${told}>${outcome.words}</p>`;
}
