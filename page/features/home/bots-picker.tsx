import { DialogButton, Way } from "#ui/controls";
import { t } from "#ui/i18n";
import { prefs } from "#ui/prefs";
import { useStore } from "#ui/store";
import { OPPONENTS, type Difficulty } from "#game/solo-game";

/** How hard Play now is. */
export function BotsPicker() {
  const { bots } = useStore(prefs);
  const chosen = Object.hasOwn(OPPONENTS, bots) ? bots : "mixed";
  const says = <Way icon="bot" name={t("bots.chosen", { name: t(`bots.${chosen}`) })} />;
  const choice = (name: Difficulty, close: () => void) => (
    <button
      class="button way"
      aria-pressed={name === chosen}
      onClick={() => {
        close();
        prefs.set({ bots: name });
      }}
    >
      <Way
        name={t(`bots.${name}`)}
        line={t(`bots.${name}.line`)}
        end={name === chosen ? "tick" : undefined}
      />
    </button>
  );
  return (
    <DialogButton label={t("bots.title")} look="way" says={says}>
      {(close) => (Object.keys(OPPONENTS) as Difficulty[]).map((name) => choice(name, close))}
    </DialogButton>
  );
}
