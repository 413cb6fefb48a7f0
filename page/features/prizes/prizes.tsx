// Choosing a felt and a card back, and what is left to win.

import { Icon, Page, Panel } from "#ui/controls";
import { t } from "#ui/i18n";
import { prefs } from "#ui/prefs";
import { useStore } from "#ui/store";
import { PRIZES, usePrizes, type Prize } from "#client/prizes";

const Sample = ({ kind, name }: Pick<Prize, "kind" | "name">) =>
  kind === "felt" ? (
    <span class="sample on-felt" data-felt={name} />
  ) : (
    <span class="sample card-back" data-back={name} />
  );

function Choices({ kind }: Pick<Prize, "kind">) {
  const [{ reached, won }, chosen] = [usePrizes(), useStore(prefs)[kind]];
  const choice = (name: string, how?: string) => (
    <button
      class="button"
      aria-pressed={name === chosen}
      onClick={() => prefs.set({ [kind]: name })}
    >
      <Sample kind={kind} name={name} />
      <b>
        {name === chosen && <Icon name="tick" />} {t(`prize.${name}`)}
      </b>{" "}
      <small>{how}</small>
    </button>
  );
  function listed(prize: Prize) {
    const { name, measure, needs } = prize;
    const how = t(`prize.by.${measure}`, { count: needs });
    if (won.includes(prize) || name === chosen) return choice(name, how);
    return (
      <div class="to-win">
        <Sample kind={kind} name={name} />
        <b>{t(`prize.${name}`)}</b> <small>{how}</small>
        <progress aria-label={how} max={needs} value={reached[measure]} />
      </div>
    );
  }
  return (
    <ul class="prizes">
      <li>{choice("usual")}</li>
      {PRIZES.filter((each) => each.kind === kind).map((prize) => (
        <li key={prize.name}>{listed(prize)}</li>
      ))}
    </ul>
  );
}

export const Prizes = () => (
  <Page title={t("home.prizes")} wide>
    <p class="soft">{t("prize.about")}</p>
    <div class="columns">
      {(["felt", "back"] as const).map((kind) => (
        <Panel title={t(`prize.all.${kind}`)}>
          <Choices kind={kind} />
        </Panel>
      ))}
    </div>
  </Page>
);
