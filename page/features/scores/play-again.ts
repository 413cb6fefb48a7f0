// Opens a group's table again, in the way that they last played.

import type { RuleFile } from "#protocol";
import { go } from "#ui/browser/route";
import { notify } from "#ui/controls";
import { t } from "#ui/i18n";
import { prefs } from "#ui/prefs";
import { isTemporary, type Refusal } from "#ui/refusal";
import type { SavedGame } from "#client/history/games";
import { checkRules, hostOf, presets } from "#client/host";
import { makeUsual } from "#client/rules/usual";
import { latestOf, type Group } from "#client/scores/groups";
import { recall, remember } from "#client/storage/saved";
import type { Result } from "#client/storage/types";
import { createRoom, placeAt } from "#client/tables";

const codeOf = (game?: SavedGame) => game?.place?.split(" ")[0] ?? "";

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

export async function playAgain(group: Group, games: SavedGame[]) {
  const last = latestOf(group);
  const game = games.find(({ id }) => id === last.id);
  if (last.kind === "party") return go("#party");
  if (last.kind === "table" && (await isStillThere(codeOf(game))))
    return go(`${codeOf(game)}#again`);
  const rules = await rulesOf(last, game);
  if (last.kind === "cards") {
    const [score, isDone] = [recall("score"), ({ id }: Result) => id === recall("score")?.id];
    // A game that is under way is never thrown away.
    if (!score?.entries.length || recall("results").some(isDone)) {
      makeUsual(score?.id === last.id ? score.rules : rules);
      remember("score-names", last.people);
      remember("score", null);
    }
    return go("#score");
  }
  if (game?.closed) {
    makeUsual(rules);
    remember("local-names", last.people);
    return go("#local");
  }
  const name = game?.names[game.seat] ?? prefs.value.name;
  if (!name) {
    makeUsual(rules);
    return go("#host");
  }
  go(await createRoom({ name, rules }));
  notify(t("family.new_link"));
}
