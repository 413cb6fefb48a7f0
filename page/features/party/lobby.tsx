// Before the first game: the code, who has come, and the host's three choices.

import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import type { PartyFrame } from "#protocol";
import { Page, Select, Switch, TextField } from "#ui/controls";
import { t } from "#ui/i18n";
import { rulesName } from "#ui/words";
import { useUsualRules } from "#client/rules/usual";
import { Code, InviteButton, NetworkHelp, useSite } from "#game/lobby/invite";
import { RulesPicker } from "#game/rules-picker";
import { Company } from "./people";
import type { PartyProps } from "./state";

const MINUTES = [10, 20, 30, 40, 50, 60, 75, 90];
const TURNS = [6, 10, 15, 20, 30, 45, 60];
const FEWEST = 3;

const sidesWords = (teams: number) => t(teams ? "party.teams" : "party.no_teams", { count: teams });

export const chosenWords = ({ chosen, sheet }: PartyFrame) =>
  [
    t("party.minutes", { count: chosen.minutes }),
    sidesWords(chosen.teams),
    sheet && !chosen.tour ? rulesName(sheet) : t("party.tour"),
  ].join(" · ");

export const TurnClock = ({ party: { chosen, act } }: PartyProps) => (
  <Select
    label={t("party.clock")}
    value={chosen.clock}
    options={TURNS.map((count) => [count, t("party.seconds", { count })])}
    onChange={(clock) => act({ type: "choose", clock })}
  />
);

function Forfeit({ party: { chosen, act } }: PartyProps) {
  const [draft, setDraft] = useState<string | null>(null);
  const choose = (forfeit: string) => act({ type: "choose", forfeit }).then(() => setDraft(null));
  return (
    <>
      <Switch
        label={t("party.forfeits")}
        note={t("party.forfeits_note")}
        on={chosen.forfeit !== ""}
        onChange={(on) => choose(on ? t("party.usual_forfeit") : "")}
      />
      {chosen.forfeit && (
        <TextField
          label={t("party.forfeit")}
          value={draft ?? chosen.forfeit}
          maxLength={200}
          onInput={setDraft}
          onChange={() => draft === null || choose(draft)}
        />
      )}
    </>
  );
}

function Choices({ party }: PartyProps) {
  const { chosen, sheet, act } = party;
  const usual = useUsualRules();
  const lengths = [...new Set([...MINUTES, chosen.minutes])].sort((a, b) => a - b);
  return (
    <div class="panel">
      <div class="row">
        <Select
          label={t("party.length")}
          value={chosen.minutes}
          options={lengths.map((count) => [count, t("party.minutes", { count })])}
          onChange={(minutes) => act({ type: "choose", minutes })}
        />
        <Select
          label={t("party.sides")}
          value={chosen.teams}
          options={[0, 2, 3, 4].map((teams) => [teams, sidesWords(teams)])}
          onChange={(teams) => act({ type: "choose", teams })}
        />
        <Select
          label={t("party.games")}
          value={chosen.tour ? "tour" : "own"}
          options={[
            ["tour", t("party.tour")],
            ["own", t("party.own_rules")],
          ]}
          onChange={(games) =>
            act({ type: "choose", rules: games === "tour" ? null : usual.rules })
          }
        />
      </div>
      {sheet && (
        <RulesPicker
          file={sheet.file}
          line={t("party.for_points")}
          onChoose={(rules) => act({ type: "choose", rules })}
        >
          <p class="soft">{t("party.for_points")}</p>
        </RulesPicker>
      )}
      <details>
        <summary>{t("control.more_things")}</summary>
        <div class="stack">
          <TurnClock party={party} />
          <Forfeit party={party} />
        </div>
      </details>
    </div>
  );
}

export function StartButton({ party: { leads, headcount, chosen, act } }: PartyProps) {
  const missing = Math.max(FEWEST, chosen.teams) - headcount;
  if (leads && missing <= 0)
    return (
      <button class="button primary big" onClick={() => act({ type: "start" })}>
        {t("party.start")}
      </button>
    );
  return (
    <p class="waiting" role="status">
      {missing > 0 ? t("party.missing", { count: missing }) : t("party.wait")}
    </p>
  );
}

export function PartyLobby({ party, menu }: PartyProps & { menu: ComponentChildren }) {
  const { code, leads, guests, headcount } = party;
  const site = useSite();
  return (
    <Page title={t("party.title")} wide fills menu={menu}>
      <div class="party-lobby">
        <div class="stack">
          <Code code={code} site={site}>
            <InviteButton code={code} site={site} />
          </Code>
          {leads && <NetworkHelp site={site} />}
          {leads ? <Choices party={party} /> : <p class="chosen">{chosenWords(party)}</p>}
        </div>
        <section class="gathering on-felt">
          <header>
            <h2>{t("party.here", { count: headcount })}</h2>
            {leads && (
              <a class="button small" href="#show">
                {t("menu.tv")}
              </a>
            )}
          </header>
          <Company party={party} />
          {headcount > guests.length && (
            <p>{t("party.others", { count: headcount - guests.length })}</p>
          )}
        </section>
      </div>
      <div class="foot">
        <StartButton party={party} />
      </div>
    </Page>
  );
}
