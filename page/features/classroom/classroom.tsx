// Which of a class's screens an address is for.

import { Page } from "#ui/controls";
import { t } from "#ui/i18n";
import { host } from "#client/host";
import { NewClass } from "./new-class";
import { InClass } from "./pupil";
import { Teacher } from "./teacher";

const NeedsAServer = () => (
  <Page title={t("classes.title")} back="#sums">
    <p>{t("classes.intro")}</p>
    <p>{t("classes.needs_server")}</p>
  </Page>
);

interface ClassScreensProps {
  code?: string;
  view?: string;
  detail: string;
}

export function ClassScreens({ code, view = "", detail }: ClassScreensProps) {
  if (!host.can.invite) return <NeedsAServer />;
  if (!code) return <NewClass />;
  if (!["teach", "board", "report"].includes(view)) return <InClass code={code} />;
  return <Teacher code={code} view={view} detail={detail} />;
}
