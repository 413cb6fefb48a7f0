// A game for the front of a room, with no pupil devices: its set-up, and then the game.

import { useState } from "preact/hooks";
import type { Topic } from "#protocol";
import { Page, Radios } from "#ui/controls";
import { onSubmit } from "#ui/dom";
import { t } from "#ui/i18n";
import { topicName } from "#ui/words";
import { useSaved } from "#client/storage/saved";
import { useInThisTab } from "#client/storage/this-tab";
import { fromLink, newSeed } from "#client/topics";
import { TopicSelect } from "#game/sums/topic-select";
import { Playing } from "./playing";
import { TEAMS } from "./teams";

/** `detail` is the topic to offer first. */
export function TeamGame({ back, detail }: { back: string; detail: string }) {
  const [game, save] = useSaved("team-game");
  const [isPlaying, setPlaying] = useInThisTab(`team game ${detail}`);
  const [topic, setTopic] = useState<Topic>(() => fromLink(detail) ?? { level: 2 });
  const [teams, setTeams] = useState(game?.teams ?? 2);
  if (game && isPlaying)
    return <Playing game={game} onChange={save} onLeave={() => setPlaying(false)} />;
  function deal() {
    save({ topic, teams, seed: newSeed(), moves: [] });
    setPlaying(true);
  }
  return (
    <Page title={t("teams.title")} back={back}>
      <form class="panel" onSubmit={onSubmit(deal)}>
        <p>{t("teams.how")}</p>
        <TopicSelect topic={topic} onChange={setTopic} />
        <div class="ages">
          <Radios
            label={t("teams.count")}
            value={teams}
            options={TEAMS.slice(1).map((_, place) => [place + 2, String(place + 2)])}
            onChange={setTeams}
          />
        </div>
        <button class="button primary big">{t("lobby.start")}</button>
        <p class="soft">{t("teams.clicker")}</p>
      </form>
      {game && game.moves.length > 0 && (
        <button class="button" onClick={() => setPlaying(true)}>
          {t("teams.carry_on", { topic: topicName(game.topic) })}
        </button>
      )}
    </Page>
  );
}
