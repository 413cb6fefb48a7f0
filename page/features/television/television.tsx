// The table for the whole room to see. It never draws a hand, whoever's device it is on.

import { labelOf } from "#ui/browser/codes";
import { ownVoice, speakers } from "#ui/browser/sound";
import { CheatSheetButton, Differences } from "#ui/cards";
import { PrefSwitch, SettingsButton, TopBar, useTitle } from "#ui/controls";
import { classes } from "#ui/dom";
import { t } from "#ui/i18n";
import { useStore } from "#ui/store";
import { rulesName } from "#ui/words";
import { isInGame, type InGame, type InRoom } from "#client/session/state";
import { Crowd } from "#game/lobby/crowd";
import { Code, useSite } from "#game/lobby/invite";
import { StartButton } from "#game/lobby/start-button";
import { LogButton, MuteButton } from "#game/menu/buttons";
import { MenuButton } from "#game/menu/menu";
import { isHost, seated, sitters } from "#game/people";
import { Ending } from "#game/results/ending";
import { useSession } from "#game/session";
import { Board } from "#game/table/board";
import { Held } from "#game/table/held";
import { Countdown, isUnusual, statusWords } from "#game/table/status";

const TvLobby = ({ state }: { state: InRoom }) => (
  <div class="tv-stage">
    <section class="gathering on-felt">
      <h2>{t("lobby.players", { count: seated(state).length })}</h2>
      <Crowd state={state} forShow />
    </section>
    {state.sheet.preset !== "classic" && (
      <div class="tv-rules" tabIndex={0} role="group" aria-label={t("rules.choose")}>
        <Differences sheet={state.sheet} />
      </div>
    )}
  </div>
);

const InPlay = ({ state }: { state: InGame }) => (
  <div class="tv-stage">
    <Board
      table={state.view}
      sitters={sitters(state)}
      sheet={state.sheet}
      lives={state.room.lives}
      pile={state.view.pile}
      log={state.log}
      latest={state.latest}
    />
  </div>
);

const Over = ({ state }: { state: InGame }) => (
  <div class="tv-stage">
    <Ending state={state} impersonal />
  </div>
);

const Turn = ({ state }: { state: InGame }) =>
  !state.stuck && (
    <div class="tv-turn">
      <p class={classes(!isUnusual(state) && "unseen")}>{statusWords(state, true)}</p>
      {state.deadline !== null && <Countdown deadline={state.deadline} />}
    </div>
  );

export function Television({ state }: { state: InRoom }) {
  const { room, phase, sheet } = state;
  const { skipWait } = useSession();
  const { blocked } = useStore(speakers);

  const round = phase === "playing" && t("board.round", { round: state.view?.round });
  useTitle(t("lobby.title", { code: labelOf(room.code) }));
  return (
    <div class={classes(`television tv-${phase}`, phase === "over" && "on-felt")}>
      <TopBar title={[rulesName(sheet), round].filter(Boolean).join(" · ")} back={room.code}>
        {phase !== "over" && ownVoice() && <PrefSwitch name="speech" blocked={blocked} />}
        <CheatSheetButton sheet={sheet} icon="rules" />
        <LogButton state={state} />
        <MuteButton />
        {isHost(state) ? <MenuButton state={state} /> : <SettingsButton icon="settings" />}
      </TopBar>
      <main>
        {phase === "lobby" || !isInGame(state) ? (
          <TvLobby state={state} />
        ) : phase === "playing" ? (
          <InPlay state={state} />
        ) : (
          <Over state={state} />
        )}
        <div class="tv-side">
          <Code code={room.code} site={useSite()} />
          {phase === "playing" && isInGame(state) ? (
            <Turn state={state} />
          ) : (
            <StartButton
              state={state}
              label={t(phase === "over" ? "results.rematch" : "lobby.start")}
            />
          )}
        </div>
        {state.stuck && (
          <Held stuck={state.stuck} sitters={sitters(state)} sheet={sheet} onSkip={skipWait} />
        )}
      </main>
    </div>
  );
}
