import type { ComponentChildren, ComponentType } from "preact";
import { route } from "#ui/browser/route";
import { catalogue } from "#ui/i18n";
import { useStore } from "#ui/store";
import { Visiting } from "#game/join/visiting";
import { EnterCode } from "#features/home/enter-code";
import { Home } from "#features/home/home";
import { Host } from "#features/home/host";
import { WithFriends } from "#features/home/with-friends";
import { LAZY } from "./lazy";
import { Room } from "./room";

const SCREENS: Record<string, ComponentType<{ detail: string }>> = {
  friends: WithFriends,
  host: Host,
  join: () => <EnterCode />,
  lost: () => <EnterCode lost />,
  server: LAZY.OtherServer,
  local: LAZY.PassAndPlay,
  rules: LAZY.RulesEditor,
  quiz: LAZY.Quiz,
  learn: LAZY.Tutorial,
  score: LAZY.Scorekeeper,
  scores: LAZY.OurScores,
  prizes: LAZY.Prizes,
  deal: LAZY.FriendsDeal,
  replay: LAZY.Replay,
  sums: LAZY.Sums,
  today: LAZY.Today,
  party: () => <LAZY.Party />,
  class: LAZY.Class,
  homework: LAZY.Homework,
  result: ({ detail }) => <LAZY.Class view="result" detail={detail} />,
  print: ({ detail }) => <LAZY.Print back="#rules" detail={detail} />,
};

/** The screen that the address names. */
export function Routes({ homeNotes }: { homeNotes: ComponentChildren }) {
  useStore(catalogue);
  const { code, screen, detail } = useStore(route);
  if (code)
    return (
      <Visiting key={code} code={code}>
        <Room code={code} screen={screen} detail={detail} />
      </Visiting>
    );
  if (!Object.hasOwn(SCREENS, screen)) return <Home notes={homeNotes} />;
  const Screen = SCREENS[screen];
  return <Screen detail={detail} />;
}
