import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { newKey } from "#ui/browser/files";
import { CheatSheet } from "#ui/cards";
import { IconButton, Page, Panel, Problem, Select, TextField } from "#ui/controls";
import { onSubmit } from "#ui/dom";
import { Face, lookAt } from "#ui/faces";
import { useAnswer } from "#ui/hooks";
import { t } from "#ui/i18n";
import type { Refusal } from "#ui/refusal";
import { checkRules, query } from "#client/host";
import { useUsualRules } from "#client/rules/usual";
import { useSaved } from "#client/storage/saved";
import type { SavedScore } from "#client/storage/types";
import { RulesPicker } from "#game/rules-picker";
import { tidied, whyNot } from "./names";

export function ScoreSetup({
  onStart,
  children,
}: {
  onStart: (score: SavedScore) => void;
  children: ComponentChildren;
}) {
  const [names, setNames] = useSaved("score-names");
  const [name, setName] = useState("");
  const [dealerName, setDealerName] = useState("");
  const [problem, setProblem] = useState<Refusal | null>(null);
  const { rules, choose } = useUsualRules();
  const players = names.length;
  const dealerAmong = (all: string[]) =>
    all.includes(dealerName) ? all.indexOf(dealerName) : all.length - 1;
  const { value: sheet, error, retry } = useAnswer(() => checkRules(rules), rules);
  const { value: needs } = useAnswer(
    async () => players > 1 && query("score", { rules, players }),
    [rules, players],
  );

  /** Returns the players, or nothing if the name in the field cannot be one of them. */
  function add() {
    const tidy = tidied(name);
    if (whyNot(tidy, names)) return setProblem(whyNot(tidy, names));
    setNames([...names, tidy]);
    setName("");
    setProblem(null);
    return [...names, tidy];
  }
  function start() {
    const all = name.trim() ? add() : names;
    if (all && all.length < 2) setProblem({ code: "score_few" });
    else if (all)
      onStart({ id: newKey(), names: all, rules, dealer: dealerAmong(all), entries: [] });
  }

  return (
    <Page title={t("home.score")} wide>
      <div class="columns">
        <div>
          <Panel title={t("lobby.players", { count: players })}>
            <p class="soft">{t("score.help")}</p>
            {players > 0 && (
              <ol class="roster">
                {names.map((name, seat) => (
                  <li key={name}>
                    <Face of={lookAt(seat)} />
                    <span class="who">
                      <bdi translate={false}>{name}</bdi>
                    </span>
                    <IconButton
                      icon="close"
                      label={t("roster.remove", { name })}
                      onClick={() => setNames(names.filter((other) => other !== name))}
                    />
                  </li>
                ))}
              </ol>
            )}
            <form class="with-button" onSubmit={onSubmit(add)}>
              <TextField label={t("score.name")} value={name} onInput={setName} maxLength={48} />
              <button class="button">{t("roster.add_guest")}</button>
            </form>
            <Problem error={problem ?? error} onRetry={retry} />
            {players > 1 && (
              <Select
                label={t("lobby.dealer")}
                value={names[dealerAmong(names)]}
                options={names.map((n) => [n, n])}
                onChange={setDealerName}
              />
            )}
            <RulesPicker file={rules} onChoose={choose} />
            {sheet?.totals.length ? <p class="soft">{t("score.needs_cards")}</p> : children}
          </Panel>
          {needs && sheet && (
            <Panel title={t("score.needs")}>
              <ul class="facts needs">
                <li>{t("score.decks", { count: needs.decks, size: needs.deck_size })}</li>
                <li>{t("setting.hand", { count: sheet.hand })}</li>
                <li>
                  {sheet.goal
                    ? t("score.no_tokens")
                    : t("score.tokens", { count: needs.lives, all: needs.lives * players })}
                </li>
              </ul>
            </Panel>
          )}
        </div>
        <div>
          {sheet && (
            <Panel title={t("sheet.title")}>
              <CheatSheet sheet={sheet} />
            </Panel>
          )}
        </div>
      </div>
      <div class="foot">
        <button
          class="button primary big"
          aria-disabled={players + Number(Boolean(name.trim())) < 2}
          onClick={start}
        >
          {t("score.start")}
        </button>
      </div>
    </Page>
  );
}
