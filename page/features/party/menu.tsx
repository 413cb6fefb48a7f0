// What a guest can do at any time, and what the host can.

import type { Hosting } from "#protocol";
import { go } from "#ui/browser/route";
import {
  ConfirmButton,
  DialogButton,
  notify,
  notifyRefusal,
  PrefSwitch,
  SettingsButton,
} from "#ui/controls";
import { t } from "#ui/i18n";
import { leaveGathering } from "#client/gathering";
import { isHosted } from "#client/host";
import { forgetPlace, keepPlace, usePlace } from "#client/storage/places";
import { JoinForm } from "#game/join/join-screen";
import { Invite } from "#game/lobby/invite";
import { CloseButton } from "#game/menu/close-button";
import { GuestList } from "./guest-list";
import { joinParty } from "./join";
import { TurnClock } from "./lobby";
import { Standings } from "./standings";
import type { PartyProps } from "./state";

const SCORING = ["place", "calls", "predictions", "final", "late", "teams", "ties"];

function HostControls({ party, close }: PartyProps & { close: () => void }) {
  const { programme, heardAt, act } = party;
  if (!programme || programme.stage === "over") return null;
  const closeAnd = (command: Hosting) => {
    close();
    return act(command);
  };
  const addTime = () =>
    closeAnd({ type: "add_time", minutes: 10 }).then((done) => done && notify(t("party.added")));
  const gone = programme.paused ? 0 : Math.round((performance.now() - heardAt) / 60_000);
  const count = Math.max(1, programme.minutes_left - gone);
  return (
    <>
      <p>{programme.cut_short ? t("party.skipped") : t("party.left_of_evening", { count })}</p>
      <div class="row">
        <button
          class="button"
          onClick={() => closeAnd({ type: "pause", paused: !programme.paused })}
        >
          {t(programme.paused ? "menu.resume" : "menu.pause")}
        </button>
        {!programme.is_final && !programme.cut_short && (
          <>
            <button class="button" onClick={addTime}>
              {t("party.add_time")}
            </button>
            <ConfirmButton
              label={t("party.skip")}
              question={t("party.skip_sure")}
              onYes={() => closeAnd({ type: "final" })}
            />
          </>
        )}
        <ConfirmButton
          label={t("party.stop")}
          question={t("party.stop_sure")}
          onYes={() => closeAnd({ type: "stop" })}
        />
      </div>
      <TurnClock party={party} />
    </>
  );
}

const ScoringButton = () => (
  <DialogButton label={t("scoring.title")}>
    <ul class="facts">
      {SCORING.map((rule) => (
        <li>{t(`scoring.${rule}`)}</li>
      ))}
    </ul>
  </DialogButton>
);

export function PartyMenu({ party, onTv }: PartyProps & { onTv?: boolean }) {
  const { code, leads, you, programme } = party;
  const { token, host } = usePlace("parties", code) ?? {};
  function forget() {
    if (host) return keepPlace("parties", code, { token: undefined, key: undefined });
    forgetPlace("parties", code);
    go("");
  }
  const goHome = () => leaveGathering({ code, token: token ?? "" }).then(forget, notifyRefusal);
  const contents = (close: () => void) => (
    <>
      {leads && <HostControls party={party} close={close} />}
      <div class="row">
        {programme?.stage === "playing" && programme.game > 1 && (
          <DialogButton label={t("standings.title")}>
            <Standings party={party} />
          </DialogButton>
        )}
        {leads && (
          <DialogButton label={t("party.guests")}>
            <GuestList party={party} />
          </DialogButton>
        )}
        <DialogButton label={t("invite.title")}>
          <Invite code={code} />
        </DialogButton>
        {!onTv && (
          <a class="button" href="#show" onClick={close}>
            {t("menu.tv")}
          </a>
        )}
        <ScoringButton />
      </div>
      <PrefSwitch name="partyVoice" />
      <div class="row">
        <SettingsButton />
        {!onTv && you === null && (
          <DialogButton label={t("party.join_in")}>
            <JoinForm onJoin={(who) => joinParty(code, who)} />
          </DialogButton>
        )}
        {!onTv && you !== null && (
          <ConfirmButton
            label={t("party.leave")}
            question={t(party.locked && !host ? "party.leave_locked" : "party.leave_sure")}
            onYes={goHome}
          />
        )}
        {isHosted(code) && <CloseButton code={code} />}
      </div>
    </>
  );
  return (
    <DialogButton icon="menu" label={t("menu.title")}>
      {contents}
    </DialogButton>
  );
}
