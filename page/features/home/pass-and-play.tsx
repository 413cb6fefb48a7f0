// Everyone's name on one screen, and then straight to the deal.

import { useState } from "preact/hooks";
import type { Look } from "#protocol";
import { go } from "#ui/browser/route";
import { Page, Problem, Stepper } from "#ui/controls";
import { onSubmit } from "#ui/dom";
import { NameAndFace, ownLook, takenBy } from "#ui/faces";
import { useAction } from "#ui/hooks";
import { t } from "#ui/i18n";
import { prefs } from "#ui/prefs";
import { useStore } from "#ui/store";
import { useUsualRules } from "#client/rules/usual";
import { useSaved } from "#client/storage/saved";
import { createRoom } from "#client/tables";
import { RulesPicker } from "#game/rules-picker";

const SEATS = 16;

export function PassAndPlay() {
  const [saved, setTyped] = useSaved("local-names");
  const typed = saved ?? [prefs.value.name];
  const [bots, setBots] = useState(0);
  const { rules, choose } = useUsualRules();

  const names = typed.filter((name) => name.trim());
  // There is always an empty field at the end, for the next person.
  const last = typed.map((name) => Boolean(name.trim())).lastIndexOf(true);
  const fields = Array.from(
    { length: Math.min(SEATS, Math.max(2, last + 2)) },
    (_, n) => typed[n] ?? "",
  );
  useStore(prefs);
  const looks: Look[] = [];
  fields.forEach((_, place) => looks.push(ownLook(takenBy(looks), place)));

  const {
    run: deal,
    busy,
    error,
  } = useAction(async () => {
    if (!names.length || names.length + bots < 2) throw { code: "score_few" };
    if (names.length + bots > SEATS) throw { code: "score_full" };
    const [name, ...guests] = names;
    const table = { name, guests, rules, bots: Array(bots).fill("medium"), start: true };
    const chosen = looks.filter((_, place) => fields[place].trim());
    go(await createRoom({ ...table, looks: chosen }, { closed: true }), true);
  });
  /** Enter goes on to the next name, and from an empty field deals. */
  function nextOnEnter(event: KeyboardEvent) {
    const field = event.currentTarget as HTMLInputElement;
    const next = field
      .closest(".name-and-face")
      ?.nextElementSibling?.querySelector("input[type=text]");
    if (
      event.key !== "Enter" ||
      event.isComposing ||
      !field.value.trim() ||
      !(next instanceof HTMLElement)
    )
      return;
    event.preventDefault();
    next.focus();
  }
  return (
    <Page title={t("home.local")}>
      <form class="panel" onSubmit={onSubmit(deal)}>
        <p class="soft">{t("local.help")}</p>
        {fields.map((name, place) => (
          <NameAndFace
            key={place}
            place={place}
            look={looks[place]}
            taken={takenBy(looks.filter((_, n) => n !== place && fields[n].trim()))}
            value={name}
            enterkeyhint="next"
            onKeyDown={nextOnEnter}
            label={place ? t("local.player", { number: place + 1 }) : t("join.name")}
            onInput={(text) => setTyped(fields.map((old, n) => (n === place ? text : old)))}
          />
        ))}
        <Stepper label={t("local.bots")} value={bots} min={0} max={SEATS - 1} onChange={setBots} />
        <RulesPicker file={rules} onChoose={choose} />
        <Problem error={error} />
        <button class="button primary big" aria-busy={busy}>
          {t("lobby.start")}
        </button>
      </form>
    </Page>
  );
}
