import type { ComponentChildren } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { FileButton, Problem } from "#ui/controls";
import { t } from "#ui/i18n";
import type { Refusal } from "#ui/refusal";

/** In Settings. */
export function Backups() {
  const [outcome, setOutcome] = useState<{ shown?: ComponentChildren; error?: Refusal }>({});
  const told = useRef<HTMLDivElement>(null);
  useEffect(() => {
    if (outcome.shown || outcome.error) told.current?.scrollIntoView({ block: "nearest" });
  }, [outcome]);
  async function attempt(action: () => Promise<ComponentChildren>) {
    setOutcome({ shown: t("backup.working") });
    const failed = { code: "store_failed", reason: "device" } as const;
    await action().then(
      (shown) => setOutcome({ shown }),
      (error) => setOutcome({ error: !error || error instanceof Error ? failed : error }),
    );
  }
  const backUp = () => attempt(async () => (await import("./outcome")).backUpAndReport());
  const restore = (file: File) =>
    attempt(async () => (await import("./outcome")).restoreAndReport(file, attempt));
  return (
    <>
      <h3>{t("backup.title")}</h3>
      <p class="soft">{t("backup.help")}</p>
      <div class="row">
        <button class="button" onClick={backUp}>
          {t("backup.save")}
        </button>
        <FileButton label={t("backup.restore")} onFile={restore} />
      </div>
      <Problem error={outcome.error} />
      <div class="stack" role="status" ref={told}>
        {outcome.shown}
      </div>
    </>
  );
}
