import type { ComponentChildren } from "preact";
import { useEffect } from "preact/hooks";
import { Card } from "#ui/cards";
import { DialogButton, Icon, Problem, SettingsButton, useTitle } from "#ui/controls";
import { classes } from "#ui/dom";
import { Face } from "#ui/faces";
import { t } from "#ui/i18n";
import { allGames, isBetweenPeople } from "#client/history/games";
import { useUsualRules } from "#client/rules/usual";
import { recall, useSaved } from "#client/storage/saved";
import { RulesPicker } from "#game/rules-picker";
import { useSoloGame } from "#game/solo-game";
import { BotsPicker } from "./bots-picker";
import { WayLink } from "./way-link";
import { EarlierGames, useWaysBack, WaysBack } from "./ways-back";

const ICONS = {
  friends: "friends",
  sums: "sums",
  scores: "chart",
  today: "today",
  learn: "learn",
  score: "cards",
  rules: "edit",
  local: "phone",
  replay: "play",
  prizes: "cards",
} as const;
type Screen = keyof typeof ICONS;
const TILES = 6;
const ONLOOKERS = [
  ["fox", "blue", "laugh"],
  ["panda", "rose", "calm"],
  ["frog", "yellow", "wow"],
  ["owl", "sky", "clap"],
] as const;

/** A history from an earlier release is looked through once. */
function useHasScores() {
  const [hasScores, note] = useSaved("has-scores");
  useEffect(() => {
    if (hasScores !== null || !recall("has-played")) return;
    allGames().then(
      (games) => note(recall("has-scores") || games.some(isBetweenPeople)),
      () => {},
    );
  }, []);
  return hasScores;
}

/** Whoever has finished a game has less need of the lesson. */
function useScreens(): Screen[] {
  const [[hasPlayed], hasScores] = [useSaved("has-played"), useHasScores()];
  const third: Screen[] = hasScores ? ["scores"] : hasPlayed ? [] : ["learn"];
  const rest: Screen[] = ["today", "score", "rules", "learn", "local", "replay", "prizes"];
  return [...new Set<Screen>(["friends", "sums", ...third, ...rest])];
}

export function Home({ notes }: { notes?: ComponentChildren }) {
  useTitle("");
  const [ways, screens] = [useWaysBack(), useScreens()];
  const { rules, choose } = useUsualRules("first-game");
  const { run: deal, busy, error } = useSoloGame(rules);
  return (
    <div class="on-felt">
      <div class={classes("page home", (ways.party || ways.onHome.length) && "with-tables")}>
        <header class="top-bar">
          <DialogButton label={t("control.more_things")} look="plain">
            {screens.slice(TILES).map((screen) => (
              <WayLink screen={screen} icon={ICONS[screen]} />
            ))}
            <EarlierGames {...ways} />
          </DialogButton>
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
            <WaysBack {...ways} />
            <Problem error={error} />
            <button class="button big play primary" aria-busy={busy} onClick={deal}>
              {t("home.play")}
            </button>
            <div class="choices-of-game">
              <RulesPicker file={rules} line="" onChoose={choose} />
              <BotsPicker />
            </div>
            <nav class="tiles" aria-label={t("home.more")}>
              {screens.slice(0, TILES).map((screen) => (
                <a key={screen} class="button" href={`#${screen}`}>
                  <Icon name={ICONS[screen]} />
                  <span>{t(screen === "friends" ? "friends.title" : `home.${screen}`)}</span>
                </a>
              ))}
            </nav>
            {notes}
          </div>
        </main>
      </div>
    </div>
  );
}
