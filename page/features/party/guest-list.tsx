import { useState } from "preact/hooks";
import type { Ranked } from "#protocol";
import { ConfirmButton, DialogButton, Select, Switch } from "#ui/controls";
import { Face } from "#ui/faces";
import { t } from "#ui/i18n";
import { Name, teamName } from "./people";
import type { PartyProps } from "./state";

const PIN_MINUTES = 10;

function GuestActions({
  party: { act, chosen, code },
  guest: { person, name, team },
  close,
}: PartyProps & { guest: Ranked; close: () => void }) {
  const [pin, setPin] = useState<string | null | undefined>(null);
  const teams = Array.from({ length: chosen.teams }, (_, each) => [each, teamName(each)] as const);
  if (pin) {
    return (
      <div role="status">
        <p>{t("roster.pin", { name, code, count: PIN_MINUTES })}</p>
        <p class="code pin">{pin}</p>
      </div>
    );
  }
  return (
    <>
      {chosen.teams > 0 && (
        <Select
          label={t("party.team")}
          value={team}
          options={teams}
          onChange={(team) => act({ type: "set_team", person, team })}
        />
      )}
      <button
        class="button"
        onClick={() => act({ type: "hand_over", person }).then((done) => setPin(done?.pin))}
      >
        {t("party.hand_over")}
      </button>
      <ConfirmButton
        label={t("party.remove")}
        question={t("party.remove_sure", { name })}
        onYes={() => {
          close();
          return act({ type: "remove", person });
        }}
      />
    </>
  );
}

export function GuestList({ party }: PartyProps) {
  const { guests, chosen, away, locked, act } = party;
  const here = guests.filter(({ gone }) => !gone).sort((a, b) => a.person - b.person);
  function line(guest: Ranked) {
    const notes = [
      chosen.teams && teamName(guest.team),
      away.includes(guest.person) && t("seat.away"),
    ];
    const says = (
      <>
        <Face of={guest} />
        <span>
          <b>
            <Name guest={guest} />
          </b>{" "}
          <small>{notes.filter(Boolean).join(" · ")}</small>
        </span>
      </>
    );
    return (
      <DialogButton key={guest.person} label={guest.name} look="way" says={says}>
        {(close) => <GuestActions party={party} guest={guest} close={close} />}
      </DialogButton>
    );
  }
  return (
    <>
      <Switch
        label={t("party.lock")}
        on={locked}
        onChange={(locked) => act({ type: "lock", locked })}
      />
      {chosen.teams > 0 && (
        <button class="button" onClick={() => act({ type: "balance" })}>
          {t("party.balance")}
        </button>
      )}
      <div class="stack">{here.map(line)}</div>
    </>
  );
}
