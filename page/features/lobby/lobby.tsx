// Before the deal: the code, the rules, the faces and Deal. Faces come last, so that nothing else
// moves when one arrives.

import { Differences } from "#ui/cards";
import { DialogButton, Icon, Page, Way } from "#ui/controls";
import { t } from "#ui/i18n";
import type { InRoom } from "#client/session/state";
import { isOpenToOthers } from "#client/tables";
import { Crowd } from "#game/lobby/crowd";
import { useGuests } from "#game/lobby/guests";
import { Code, InviteButton, NetworkHelp, useSite } from "#game/lobby/invite";
import { StartButton } from "#game/lobby/start-button";
import { MenuButton } from "#game/menu/menu";
import { isHost, seated, tableTitle } from "#game/people";
import { useSession } from "#game/session";
import { TodaysRules } from "./todays-rules";

const LEVELS = ["easy", "medium", "hard"];

function AddBot() {
  const { send } = useSession();
  const choices = (close: () => void) =>
    LEVELS.map((level) => (
      <button
        class="button way"
        onClick={() => {
          close();
          send("add_bot", { level });
        }}
      >
        <Way name={t(`skill.${level}`)} line={t(`skill.${level}.line`)} end="plus" />
      </button>
    ));
  const says = (
    <>
      <Icon name="bot" />
      {t("roster.add_bot")}
    </>
  );
  return (
    <DialogButton label={t("roster.add_bot")} look="small" says={says}>
      {choices}
    </DialogButton>
  );
}

export function Lobby({ state }: { state: InRoom }) {
  const { code } = state.room;
  const [site, count] = [useSite(), seated(state).length];
  const isOpen = isOpenToOthers(code);
  useGuests(state);
  return (
    <Page title={tableTitle(code)} wide fills menu={<MenuButton state={state} />}>
      <div class="lobby">
        <div class="stack">
          {isOpen && (
            <Code code={code} site={site}>
              <InviteButton code={code} site={site} />
            </Code>
          )}
          <TodaysRules state={state} />
        </div>
        <section class="gathering on-felt">
          <header>
            <h2>{t("lobby.players", { count })}</h2>
            {isHost(state) && <AddBot />}
          </header>
          <Crowd state={state} />
          {isHost(state) && count > 2 && <p class="soft">{t("lobby.order")}</p>}
        </section>
        <div class="stack">
          {isHost(state)
            ? isOpen && <NetworkHelp site={site} />
            : state.sheet.preset !== "classic" && <Differences sheet={state.sheet} />}
        </div>
      </div>
      <div class="foot">
        <StartButton state={state} label={t("lobby.start")} />
      </div>
    </Page>
  );
}
