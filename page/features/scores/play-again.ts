// Opens a group's table again, in the way that they last played.

import type { RuleFile } from "#protocol";
import { go } from "#ui/browser/route";
import { notify } from "#ui/controls";
import { t } from "#ui/i18n";
import { isTemporary, type Refusal } from "#ui/refusal";
import type { SavedGame } from "#client/history/games";
import { checkRules, hostOf, presets } from "#client/host";
import { makeUsual } from "#client/rules/usual";
import { latestOf, type Group } from "#client/scores/groups";
import { recall, remember } from "#client/storage/saved";
import type { Result } from "#client/storage/types";
import { createRoom, placeAt, tables } from "#client/tables";

/** An earlier release noted no place, but did note when each table's last game ended. */
function codeOf({ place, at }: SavedGame) {
  const isThen = ([, , finishedAt]: [string, number, number]) =>
    Math.abs(1000 * finishedAt - at) < 1000;
  return place?.split(" ")[0] ?? recall("copied").find(isThen)?.[0] ?? "";
}

/** A friend's device, or a server that cannot be reached just now, has a screen that says so. */
async function isStillThere(code: string) {
  const token = placeAt(code)?.token;
  if (!token || placeAt(code)?.unwanted) return false;
  if (hostOf(code).visit) return true;
  const asked = hostOf(code).ask("turn", { code, token });
  return asked.then(
    () => true,
    (refusal: Refusal) => isTemporary(refusal),
  );
}

/** A result from another phone, or of real cards, has only their name. */
async function rulesOf({ rules }: Result, game?: SavedGame): Promise<RuleFile | undefined> {
  if (game) return (await checkRules(JSON.parse(game.record).rules)).file;
  const known = [...recall("house-rules"), ...(await presets()).map(({ file }) => file)];
  return known.find(({ name }) => name === rules);
}

function withRealCards(last: Result, rules?: RuleFile) {
  const [score, kept] = [recall("score"), recall("results").filter(({ kind }) => kind === "cards")];
  const isOver = kept.some(({ id, stopped }) => id === score?.id && !stopped);
  // A game that is under way is never thrown away.
  if (score?.entries.length && !isOver) {
    go("#score");
    return notify(t("family.under_way"));
  }
  // If theirs was the last game here, the form still knows who had left, and who sat where.
  const isTheirs = kept.every(({ at }) => at <= last.at);
  const isSeated = isTheirs && recall("score-names").every((name) => last.people.includes(name));
  if (!isSeated || !recall("score-names").length) remember("score-names", last.people);
  const own = (isTheirs && score?.rules) || rules;
  if (own) makeUsual(own);
  remember("score", null);
  go("#score");
}

export async function playAgain(group: Group, games: SavedGame[]) {
  const [last, byId] = [latestOf(group), new Map(games.map((each) => [each.id, each]))];
  if (last.kind === "party") return go("#party");
  if (last.kind === "cards") return withRealCards(last, await rulesOf(last));
  // The latest may have come from another phone, which was at the same table.
  const [game] = group.results.flatMap(({ id }) => byId.get(id) ?? []).slice(-1);
  const code =
    tables().find(({ follows }) => follows === last.id)?.code ?? (game ? codeOf(game) : "");
  if (await isStillThere(code)) return go(`${code}#again`);
  const rules = await rulesOf(last, byId.get(last.id));
  if (game?.place && !game.closed) {
    go(
      await createRoom({ name: game.names[game.seat], rules }, { closed: false, follows: last.id }),
    );
    return notify(t("family.new_link"));
  }
  if (rules) makeUsual(rules);
  remember("local-names", last.people);
  go(game?.closed ? "#local" : "#friends");
}
