import type { ComponentChildren } from "preact";
import { labelOf } from "#ui/browser/codes";
import { linkTo } from "#ui/browser/route";
import { Card } from "#ui/cards";
import { DialogButton, Icon, Problem, SettingsButton, useTitle, type IconName } from "#ui/controls";
import { classes } from "#ui/dom";
import { Face } from "#ui/faces";
import { catalogue, list, t } from "#ui/i18n";
import { useUsualRules } from "#client/rules/usual";
import { useSaved } from "#client/storage/saved";
import type { TablePlace } from "#client/storage/types";
import { useTables } from "#client/tables";
import { RulesPicker } from "#game/rules-picker";
import { useSoloGame } from "#game/solo-game";
import { WayLink } from "./way-link";

const MORE = { local: "phone", score: "cards", rules: "edit", replay: "play" } as const;
const ONLOOKERS = [
  ["fox", "blue", "laugh"],
  ["panda", "rose", "calm"],
  ["frog", "yellow", "wow"],
  ["owl", "sky", "clap"],
] as const;

function WayBack({
  table: { code, closed, company, round, over, at },
  older,
}: {
  table: TablePlace;
  older?: boolean;
}) {
  const own = over ? "home.result" : round ? "home.continue" : "home.not_dealt";
  const alone = t(closed ? "home.against_bots" : "home.alone");
  const title = t(closed ? own : "home.return", { code: labelOf(code), round });
  const when = {
    dateStyle: "medium",
    timeStyle: "short",
  } as const;
  const about = [
    company && (company.length ? t("home.with", { names: list(company) }) : alone),
    older && new Date(at).toLocaleString(catalogue.value.language, when),
  ];
  return (
    <li>
      <a class={classes("button", !older && !over && "primary big")} href={linkTo(code)}>
        {title} <small>{about.filter(Boolean).join(" · ")}</small>
      </a>
    </li>
  );
}

/** Every table with other people, and the latest game on this device; older ones are under More. */
function Tables({ older }: { older?: boolean }) {
  const all = useTables();
  const latest = all.find(({ closed, over }) => closed && !over);
  const tables = all.filter(
    (table) => Boolean(table.closed && table !== latest) === Boolean(older),
  );
  if (!tables.length) return null;
  const listed = (
    <ul class="tables">
      {tables.map((table) => (
        <WayBack key={table.code} table={table} older={older} />
      ))}
    </ul>
  );
  return older ? (
    <>
      <h3>{t("home.earlier")}</h3>
      {listed}
      <p class="soft">{t("home.kept")}</p>
    </>
  ) : (
    listed
  );
}

export function Home({ notes }: { notes?: ComponentChildren }) {
  useTitle("");
  const isUnderWay = useTables().some(({ over }) => !over);
  const { rules, choose } = useUsualRules("first-game");
  const { run: deal, busy, error } = useSoloGame(rules);
  // Whoever has finished a game has less need of the lessons, so the two change places.
  const [shown, putAway] = useSaved("has-played")[0]
    ? (["today", "learn"] as const)
    : (["learn", "today"] as const);
  const tile = (icon: IconName, key: string) => (
    <>
      <Icon name={icon} />
      <span>{t(key)}</span>
    </>
  );
  return (
    <div class="on-felt">
      <div class="page home">
        <header class="top-bar">
          <SettingsButton icon="settings" />
        </header>
        <main>
          <div class="hero">
            <h1 tabIndex={-1} aria-label="99">
              {ONLOOKERS.map(([face, colour, mood]) => (
                <span class="onlooker">
                  <Face of={{ face, colour }} mood={mood} />
                </span>
              ))}
              <span class="logo">
                <Card card="9S" />
                <Card card="9H" />
                <b translate={false}>99</b>
              </span>
            </h1>
            <p>{t("home.tagline")}</p>
          </div>
          <div class="ways-in">
            <Tables />
            <Problem error={error} />
            <button
              class={classes("button big play", !isUnderWay && "primary")}
              aria-busy={busy}
              onClick={deal}
            >
              {t("home.play")}
            </button>
            <RulesPicker file={rules} onChoose={choose}>
              <a class="button" href="#rules">
                {t("home.rules")}
              </a>
            </RulesPicker>
            <nav class="tiles" aria-label={t("home.more")}>
              <a class="button" href="#friends">
                {tile("friends", "friends.title")}
              </a>
              <a class="button" href="#sums">
                {tile("sums", "home.sums")}
              </a>
              <a class="button" href={`#${shown}`}>
                {tile(shown, `home.${shown}`)}
              </a>
            </nav>
            <DialogButton label={t("control.more_things")} look="plain">
              <WayLink screen={putAway} icon={putAway} />
              {Object.entries(MORE).map(([screen, icon]) => (
                <WayLink screen={screen} icon={icon} />
              ))}
              <Tables older />
            </DialogButton>
            {notes}
          </div>
        </main>
      </div>
    </div>
  );
}
