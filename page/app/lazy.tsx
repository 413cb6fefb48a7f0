// Screens that most visits never open are fetched when they are wanted.

import type { ComponentType } from "preact";
import { Page, Problem } from "#ui/controls";
import { useAnswer } from "#ui/hooks";
import { withParts } from "#ui/lazy";

function lazy<Props extends object>(load: () => Promise<ComponentType<Props>>) {
  return function Lazy(props: Props) {
    const { value: Screen, error } = useAnswer(load);
    if (!error) return Screen && <Screen {...props} />;
    // A browser remembers that a script failed to load, until the page is loaded again.
    return (
      <Page title="99">
        <Problem error={{ code: "outdated" }} onRetry={() => location.reload()} />
      </Page>
    );
  };
}

export const LAZY = {
  PassAndPlay: lazy(async () => (await import("#features/home/pass-and-play")).PassAndPlay),
  OtherServer: lazy(async () => (await import("#features/home/other-server")).OtherServer),
  RulesEditor: lazy(async () => (await import("#features/house-rules/editor")).RulesEditor),
  Quiz: lazy(async () => (await import("#features/house-rules/quiz")).Quiz),
  Tutorial: lazy(async () => (await import("#features/tutorial/tutorial")).Tutorial),
  Scorekeeper: lazy(
    async () =>
      (await withParts(import("#features/scorekeeper/scorekeeper"), "family")).Scorekeeper,
  ),
  OurScores: lazy(
    async () => (await withParts(import("#features/scores/scores"), "family")).OurScores,
  ),
  Prizes: lazy(async () => (await withParts(import("#features/prizes/prizes"), "prizes")).Prizes),
  FriendsDeal: lazy(
    async () => (await withParts(import("#features/today/friends-deal"), "today")).FriendsDeal,
  ),
  Replay: lazy(async () => (await import("#features/replay/replay")).Replay),
  Sums: lazy(async () => (await withParts(import("#features/sums/sums"), "sums")).Sums),
  Today: lazy(async () => (await withParts(import("#features/today/today"), "today")).Today),
  Party: lazy(async () => (await withParts(import("#features/party/party"), "party")).PartyScreens),
  Homework: lazy(
    async () => (await withParts(import("#features/homework/homework"), "sums")).Homework,
  ),
  TeamGame: lazy(
    async () =>
      (await withParts(import("#features/team-game/team-game"), "sums", "team-game")).TeamGame,
  ),
  Print: lazy(
    async () => (await withParts(import("#features/print/print"), "sums", "print")).Print,
  ),
  Class: lazy(
    async () =>
      (await withParts(import("#features/classroom/classroom"), "sums", "classroom")).ClassScreens,
  ),
};
