// A row for each person. A name opens their head to head, and the joining of spellings.

import { useState } from "preact/hooks";
import { Dialog, Select } from "#ui/controls";
import { Face } from "#ui/faces";
import { t } from "#ui/i18n";
import { sameAs, spellingOf } from "#client/scores/people";
import { note, type Scores } from "#client/scores/results";
import { headToHead, standingsIn } from "#client/scores/standings";
import type { Result } from "#client/storage/types";
import { CROWN } from "#game/results/podium";
import { leadWords } from "#game/results/score-news";
import { lookOf } from "./looks";

interface Props {
  results: Result[];
  scores: Scores;
}

function Spellings({ name, scores: { results, joined } }: { name: string; scores: Scores }) {
  const [chosen, choose] = useState("");
  const met = new Set(results.flatMap(({ people }) => (people.includes(name) ? people : [])));
  // Two who have been in one game are two people.
  const others = [...new Set(results.flatMap(({ people }) => people))].filter((n) => !met.has(n));
  // Two phones may have joined them in opposite ways.
  const part = (spelling: string) => [spelling, name].forEach((each) => note(sameAs(each), ""));
  const other = others.find((each) => each === chosen);
  return (
    <>
      {joined.map(
        (each) =>
          each.to === name && (
            <button key={each.name} class="button" onClick={() => part(each.name)}>
              {t("family.part", { name, other: each.name })}
            </button>
          ),
      )}
      {others.length > 0 && (
        <div class="with-button">
          <Select
            label={t("family.also_called", { name })}
            value={other ?? ""}
            options={[["", "…"], ...others.sort().map((each) => [each, each] as const)]}
            onChange={choose}
          />
          <button
            class="button"
            aria-disabled={!other}
            onClick={() => other && note(sameAs(other), spellingOf(name))}
          >
            {t("family.join")}
          </button>
        </div>
      )}
    </>
  );
}

function HeadToHead({ name, results }: { name: string; results: Result[] }) {
  const pairs = standingsIn(results)
    .rows.map((other) => headToHead(results, name, other.name))
    .filter(({ other, games }) => other !== name && games)
    .sort((a, b) => b.games - a.games);
  return (
    <>
      <h3>{t("family.head_to_head")}</h3>
      <ul class="roster">
        {pairs.map((pair) => (
          <li key={pair.other}>
            <Face of={lookOf(pair.other)} />
            <span class="who">
              <span>{leadWords(pair)}</span>
              <small>{t("family.together", { count: pair.games })}</small>
            </span>
          </li>
        ))}
      </ul>
    </>
  );
}

export function StandingsTable({ results, scores }: Props) {
  const [open, setOpen] = useState("");
  const { rows, crown } = standingsIn(results);
  if (!rows.length) return <p>{t("family.none_then")}</p>;
  return (
    <>
      <table class="family">
        <thead>
          <tr>
            <th scope="col">{t("family.name")}</th>
            <th scope="col">{t("family.wins")}</th>
            <th scope="col">{t("family.played")}</th>
          </tr>
        </thead>
        <tbody>
          {rows.map(({ name, wins, games }) => (
            <tr key={name}>
              <th scope="row">
                <button onClick={() => setOpen(name)}>
                  <Face of={lookOf(name)} mood={name === crown ? "clap" : "calm"} />
                  <bdi translate={false}>{name}</bdi>
                  {name === crown && (
                    <svg viewBox="0 0 44 36" role="img" aria-label={t("family.crown")}>
                      <path d={CROWN} />
                    </svg>
                  )}
                </button>
              </th>
              <td>{wins}</td>
              <td>{games}</td>
            </tr>
          ))}
        </tbody>
      </table>
      <p class="soft">{t("family.tap_a_name")}</p>
      {open && (
        <Dialog title={open} onClose={() => setOpen("")}>
          <HeadToHead name={open} results={results} />
          <Spellings name={open} scores={scores} />
        </Dialog>
      )}
    </>
  );
}
