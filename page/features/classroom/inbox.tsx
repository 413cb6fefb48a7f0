// Taking in homework results: one link that has been opened, or a whole inbox that is pasted.

import { useState } from "preact/hooks";
import type { Taken } from "#protocol";
import { linkTo } from "#ui/browser/route";
import { Page, Problem } from "#ui/controls";
import { onSubmit } from "#ui/dom";
import { useAction, useAnswer } from "#ui/hooks";
import { list, t } from "#ui/i18n";
import { isTemporary, type Refusal } from "#ui/refusal";
import { hostOf } from "#client/host";
import type { TeacherPlace } from "#client/storage/types";
import { linksIn } from "./result-links";
import { useOwnClasses } from "./state";

const OUTCOMES = ["counted", "whose", "again", "other_class", "too_many", "damaged"] as const;

interface Placed extends Taken {
  place: TeacherPlace;
}

/** Each is offered to her classes in turn, until one knows it. */
async function takeIn(links: string[], classes: TeacherPlace[], own?: TeacherPlace) {
  const placed: Placed[] = [];
  let [left, unknown] = [links, [] as Placed[]];
  for (const place of classes) {
    if (!left.length) break;
    const { code, token } = place;
    const taken = await hostOf(code)
      .ask("take_results", { code, token, file: new Blob([left.join(" ")]) })
      .catch((refusal: Refusal) =>
        isTemporary(refusal) || refusal.code === "too_large" || place === own
          ? Promise.reject(refusal)
          : null,
      );
    if (!taken) continue;
    const all = taken.map((each) => ({ ...each, place }));
    placed.push(...all.filter(({ outcome }) => outcome !== "other_class"));
    unknown = all.filter(({ outcome }) => outcome === "other_class");
    left = left.filter((_, number) => taken[number]?.outcome === "other_class");
  }
  return [...placed, ...unknown];
}

function Outcomes({ taken, here }: { taken: Placed[]; here?: string }) {
  const named = ({ name, outcome, place }: Placed) =>
    place.code === here || outcome === "other_class" ? name : `${name} (${place.name})`;
  return (
    <div role="status">
      <ul class="facts">
        {!taken.length && <li>{t("inbox.none")}</li>}
        {OUTCOMES.map((outcome) => {
          const some = taken.filter((each) => each.outcome === outcome);
          const names = list([...new Set(some.map(named))]);
          return some.length > 0 && <li>{t(`inbox.${outcome}`, { count: some.length, names })}</li>;
        })}
      </ul>
    </div>
  );
}

export function Inbox({ first }: { first: TeacherPlace }) {
  const others = useOwnClasses().filter(({ code }) => code !== first.code);
  const [text, setText] = useState("");
  const [taken, setTaken] = useState<Placed[] | null>(null);
  const { run, error } = useAction(async () => {
    setTaken(null);
    setTaken(await takeIn(linksIn(text), [first, ...others], first));
  });
  return (
    <form class="stack" onSubmit={onSubmit(run)}>
      <label class="field">
        <span>{t("inbox.paste")}</span>
        <textarea rows={6} value={text} onInput={(event) => setText(event.currentTarget.value)} />
      </label>
      <button class="button primary">{t("inbox.count")}</button>
      <Problem error={!taken && error} />
      {taken && <Outcomes taken={taken} here={first.code} />}
    </form>
  );
}

/** `detail` is the result. */
export function OpenedResult({ detail }: { detail: string }) {
  const classes = useOwnClasses();
  const {
    value: taken,
    error,
    retry,
  } = useAnswer(() => takeIn([`#result/${detail}`], classes), detail);
  const known = taken?.find(({ outcome }) => !["other_class", "damaged"].includes(outcome))?.place;
  return (
    <Page title={t("inbox.title")} back="#class">
      <Problem error={error} onRetry={retry} />
      {taken && (
        <section class="panel">
          {taken.length ? <Outcomes taken={taken} /> : <p>{t("inbox.no_class")}</p>}
        </section>
      )}
      {known && (
        <a class="button primary big" href={linkTo(`${known.code}#teach`)}>
          {t("inbox.to_class", { name: known.name })}
        </a>
      )}
    </Page>
  );
}
