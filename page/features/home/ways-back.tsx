// The tables and the party that this device can go back to. Home has room for the most pressing.

import { labelOf } from "#ui/browser/codes";
import { linkTo } from "#ui/browser/route";
import { classes } from "#ui/dom";
import { catalogue, list, t } from "#ui/i18n";
import { useSaved } from "#client/storage/saved";
import type { TablePlace } from "#client/storage/types";
import { useTables } from "#client/tables";

const ON_HOME = 2;
/** An evening that nobody is at ends by itself after two hours. */
const PARTY_LASTS_MS = 4 * 3600 * 1000;
const NAMES_SHOWN = 3;

function WayBack({ table, older }: { table: TablePlace; older?: boolean }) {
  const { code, closed, company, round, over, at, isOnTurn } = table;
  const own = over ? "home.result" : round ? "home.continue" : "home.not_dealt";
  const alone = t(closed ? "home.against_bots" : "home.alone");
  const isAwaited = isOnTurn && !closed && company?.length;
  const shared = isAwaited ? "home.your_turn" : "home.return";
  const when = { dateStyle: "medium", timeStyle: "short" } as const;
  const people = (names: string[]) =>
    names.length > NAMES_SHOWN
      ? t("lobby.players", { count: names.length + 1 })
      : t("home.with", { names: list(names) });
  const about = [
    company && (company.length ? people(company) : alone),
    older && new Date(at).toLocaleString(catalogue.value.language, when),
  ];
  return (
    <li>
      <a class={classes("button", isAwaited && "primary")} href={linkTo(code)}>
        {t(closed ? own : shared, { code: labelOf(code), round })}{" "}
        <small>{about.filter(Boolean).join(" · ")}</small>
      </a>
    </li>
  );
}

/** Tables with other people come first, and then the latest game on this device. */
export function useWaysBack() {
  const all = useTables();
  const party = useSaved("parties")[0].find(
    ({ token, host, runningAt = 0 }) => (token || host) && Date.now() - runningAt < PARTY_LASTS_MS,
  );
  const latest = all.find(({ closed, over }) => closed && !over);
  const listed = all.filter((table) => !table.closed || table === latest);
  const onHome = [
    ...listed.filter(({ over }) => !over),
    ...listed.filter(({ over }) => over),
  ].slice(0, ON_HOME - Number(Boolean(party)));
  return { party, onHome, older: all.filter((table) => !onHome.includes(table)) };
}

type Ways = ReturnType<typeof useWaysBack>;

export const WaysBack = ({ party, onHome }: Ways) =>
  (party || onHome.length > 0) && (
    <ul class="tables">
      {party && (
        <li>
          <a class="button" href={linkTo(party.code)}>
            {t("home.return_party")} <small>{labelOf(party.code)}</small>
          </a>
        </li>
      )}
      {onHome.map((table) => (
        <WayBack key={table.code} table={table} />
      ))}
    </ul>
  );

export const EarlierGames = ({ older }: Ways) =>
  older.length > 0 && (
    <>
      <h3>{t("home.earlier")}</h3>
      <ul class="tables">
        {older.map((table) => (
          <WayBack key={table.code} table={table} older />
        ))}
      </ul>
      <p class="soft">{t("home.kept")}</p>
    </>
  );
