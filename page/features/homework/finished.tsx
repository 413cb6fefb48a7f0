// The end of a homework: it has reached the class by itself, or here is the result to send.

import { useEffect } from "preact/hooks";
import { linkTo } from "#ui/browser/route";
import { Page, Panel, Problem, QrCode, SharedLink } from "#ui/controls";
import { Face, ownLook } from "#ui/faces";
import { useAnswer } from "#ui/hooks";
import { t } from "#ui/i18n";
import { countIn, handInResults, keepAttempt } from "#client/homework";
import { query } from "#client/host";
import type { Attempt } from "#client/storage/types";
import { throwAway } from "#client/tables";
import { StarCount } from "#game/sums/stars";
import { tablesOf } from "./task";

async function seal({ id, homework, name, games, result }: Attempt, level: number) {
  const asked = { homework, attempt: id, name, level, games: Object.values(games) };
  if (!result) keepAttempt(id, { result: await query("seal", asked) });
  await handInResults();
  return true;
}

export function Finished({ attempt, level }: { attempt: Attempt; level: number }) {
  const { value: hasTried, error, retry } = useAnswer(() => seal(attempt, level), attempt.id);
  useEffect(() => tablesOf(attempt).forEach(({ code }) => throwAway(code)), []);
  const [count, link] = [countIn(attempt), linkTo(`#result/${attempt.result}`)];
  return (
    <Page title={t("homework.title")} back={`#homework/${attempt.link}`}>
      <section class="homework-done on-felt">
        <Face of={ownLook(undefined, 1)} mood="clap" />
        <h2>{t("homework.well_done", { name: attempt.name })}</h2>
        <StarCount count={count.right} />
        <p>{t(count.right < count.asked ? "scores.count" : "scores.perfect", { ...count })}</p>
      </section>
      <Problem error={error} onRetry={retry} />
      {attempt.isTaken && (
        <p class="panel" role="status">
          {t("homework.arrived")}
        </p>
      )}
      {attempt.result && hasTried && !attempt.isTaken && (
        <Panel title={t("homework.send")}>
          <p>{t("homework.send_how")}</p>
          <SharedLink label={t("homework.result_link")} link={link} />
          <div class="large-qr">
            <QrCode text={link} label={t("homework.result_qr")} />
          </div>
        </Panel>
      )}
    </Page>
  );
}
