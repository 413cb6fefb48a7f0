// Under a podium: what that game has changed in the players' lasting scores.

import { linkTo } from "#ui/browser/route";
import { t } from "#ui/i18n";
import { useScores } from "#client/scores/results";
import { changedBy, counted, type headToHead } from "#client/scores/standings";

export function leadWords({ name, other, own, theirs }: ReturnType<typeof headToHead>) {
  if (own === theirs) return t("family.level", { name, other, own });
  const swapped = { name: other, other: name, own: theirs, theirs: own };
  return t("family.leads", own > theirs ? { name, other, own, theirs } : swapped);
}

/** A game with real cards has an `id`. One at a table has a `place`, once it is in the history. */
export function ScoreNews({ id, place }: { id?: string; place?: string }) {
  const { groups, games, notes } = useScores();
  const game = id ?? games.find((each) => each.place === place)?.id;
  const group = groups.find(({ results }) => results.some((each) => each.id === game));
  if (!game || !group) return null;
  const news = changedBy(game, counted(group.results, notes));
  return (
    <a class="button news" href={linkTo(`#scores/${group.id}`)}>
      {news ? leadWords(news) : t("home.scores")}{" "}
      {news && <small>{news.takesCrown ? t("family.takes_crown", news) : t("home.scores")}</small>}
    </a>
  );
}
