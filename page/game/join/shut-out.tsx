import { route } from "#ui/browser/route";
import { BASE } from "#ui/browser/site";
import { Page, Problem } from "#ui/controls";
import { t } from "#ui/i18n";
import type { Refusal } from "#ui/refusal";
import { isPrivate } from "#client/host";

export function ShutOut({ refusal, onRetry }: { refusal: Refusal; onRetry?: () => void }) {
  const mayRejoin = ["bad_token", "removed"].includes(refusal.code);
  if (isPrivate(route.value.code)) {
    return (
      <Page title={t("lobby.own")}>
        <Problem
          error={refusal.code === "unknown_room" ? { code: "no_record" } : refusal}
          onRetry={onRetry}
        />
        <a class="button" href={BASE}>
          {t("control.home")}
        </a>
      </Page>
    );
  }
  return (
    <Page title={t("join.shut")}>
      <Problem error={refusal} onRetry={onRetry} />
      {mayRejoin && (
        <button class="button primary" onClick={onRetry}>
          {t("join.rejoin")}
        </button>
      )}
      <a class="button" href={`${BASE}#join`}>
        {t("join.other_code")}
      </a>
      <a class="button" href={`${BASE}#host`}>
        {t("home.host")}
      </a>
    </Page>
  );
}
