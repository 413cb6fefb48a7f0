// The table for the whole room to see. It never draws a hand, whoever's device it is on.
import { CheatSheetButton, Differences } from "../cards/sheet.js";
import { TopBar, useTitle } from "../controls/page.js";
import { PrefSwitch, SettingsButton } from "../controls/settings.js";
import { t } from "../lib/i18n.js";
import { ownVoice, speakers } from "../lib/sound.js";
import { useStore } from "../lib/store.js";
import { classes, html } from "../lib/ui.js";
import { Crowd } from "../lobby/crowd.js";
import { Code, useSite } from "../lobby/invite.js";
import { StartButton } from "../lobby/lobby.js";
import { Ending } from "../results/results.js";
import { isHost, seated, sitters } from "../room/people.js";
import { skipWait } from "../room/state.js";
import { Board } from "../table/board.js";
import { LogButton, MenuButton, MuteButton } from "../table/menu.js";
import { Held } from "../table/held.js";
import { Countdown, isUnusual, statusWords } from "../table/status.js";
import { rulesName } from "../words/rules.js";

/** @param {{state: InRoom}} props */
const Gathering = ({ state }) =>
  html`<div class="tv-stage">
    <section class="gathering on-felt">
      <h2>${t("lobby.players", { count: seated(state).length })}</h2>
      <${Crowd} state=${state} forShow />
    </section>
    ${
      state.sheet.preset !== "classic" &&
      html`<div class="tv-rules" tabindex="0" role="group" aria-label=${t("rules.choose")}>
      <${Differences} sheet=${state.sheet} />
    </div>`
    }
  </div>`;

/** @param {{state: InGame}} props */
const InPlay = ({ state }) => html`<div class="tv-stage">
  <${Board} table=${state.view} sitters=${sitters(state)} sheet=${state.sheet} lives=${state.room.lives}
    pile=${state.view.pile} log=${state.log} latest=${state.latest} />
</div>`;

/** @param {{state: InGame}} props */
const Over = ({ state }) =>
  html`<div class="tv-stage"><${Ending} state=${state} impersonal /></div>`;

/** @param {{state: InGame}} props */
const Turn = ({ state }) =>
  !state.stuck &&
  html`<div class="tv-turn">
    <p class=${classes(!isUnusual(state) && "unseen")}>${statusWords(state, true)}</p>
    ${state.deadline !== null && html`<${Countdown} deadline=${state.deadline} />`}
  </div>`;

/** @param {{state: InRoom}} props */
export function Television({ state }) {
  const { room, phase, sheet } = state;
  const { blocked } = useStore(speakers);
  const Stage = { lobby: Gathering, playing: InPlay, over: Over }[phase];
  const round = phase === "playing" && t("board.round", { round: state.view?.round });
  useTitle(t("lobby.title", { code: room.code }));
  return html`<div class=${classes(`television tv-${phase}`, phase === "over" && "on-felt")}>
    <${TopBar} title=${[rulesName(sheet), round].filter(Boolean).join(" · ")} back=${room.code}>
      ${phase !== "over" && ownVoice() && html`<${PrefSwitch} name="speech" blocked=${blocked} />`}
      <${CheatSheetButton} sheet=${sheet} icon="rules" />
      <${LogButton} state=${state} />
      <${MuteButton} />
      ${isHost(state) ? html`<${MenuButton} state=${state} />` : html`<${SettingsButton} icon="settings" />`}
    <//>
    <main>
      <${Stage} state=${state} />
      <div class="tv-side">
        <${Code} code=${room.code} site=${useSite()} />
        ${
          phase === "playing"
            ? html`<${Turn} state=${state} />`
            : html`<${StartButton} state=${state} label=${t(phase === "over" ? "results.rematch" : "lobby.start")} />`
        }
      </div>
      ${state.stuck && html`<${Held} stuck=${state.stuck} sitters=${sitters(state)} sheet=${sheet} onSkip=${skipWait} />`}
    </main>
  </div>`;
}
