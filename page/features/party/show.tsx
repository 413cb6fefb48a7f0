// The evening on a TV. It follows as an onlooker, so it is never sent a hand.

import { useState } from "preact/hooks";
import type { Glance } from "#protocol";
import { labelOf } from "#ui/browser/codes";
import { useWakeLock } from "#ui/browser/wake-lock";
import { CheatSheetButton } from "#ui/cards";
import { TopBar, useTitle } from "#ui/controls";
import { classes } from "#ui/dom";
import { t } from "#ui/i18n";
import { ticketTo } from "#client/host";
import { usePlace } from "#client/storage/places";
import { Connecting, LinkDown } from "#game/connection-status";
import { ShutOut } from "#game/join/shut-out";
import { Code, useSite } from "#game/lobby/invite";
import { MuteButton } from "#game/menu/buttons";
import { PartyMenu } from "./menu";
import { hasBegun, useParty } from "./state";
import { useTvConnection } from "./tv-connection";
import { STAGES, TvLobby } from "./tv-stages";
import { gameWords, twistWords } from "./twist";

export function Show({ code }: { code: string }) {
  const [glances, setGlances] = useState<Record<string, Glance>>({});
  const byCode = (tables: Glance[]) => Object.fromEntries(tables.map((each) => [each.code, each]));
  const onGlances = (tables: Glance[]) => setGlances((was) => ({ ...was, ...byCode(tables) }));
  const { party: seen, shutOut, link, isDown, retry, hold } = useTvConnection(code, onGlances);
  // On the host's own device it can run the evening too.
  const hostToken = usePlace("parties", code)?.host;
  const host = useParty(hostToken ? ticketTo(code, hostToken) : null).party;
  const site = useSite();
  useWakeLock();
  useTitle(t("party.named", { code: labelOf(code) }));
  if (shutOut) return <ShutOut refusal={shutOut} onRetry={retry} />;
  if (!seen) return <Connecting title={t("party.named", { code: labelOf(code) })} link={link} />;
  const party = host ? { ...seen, leads: true, away: host.away, act: host.act } : seen;
  const { programme, sheet } = party;
  const stage = programme?.paused ? "paused" : (programme?.stage ?? "lobby");
  const invite = <Code code={code} site={site} />;
  const Stage = stage !== "lobby" && STAGES[stage];
  const heading =
    hasBegun(party) && programme?.stage === "playing"
      ? [...new Set([gameWords(programme), twistWords(party)[0]])].join(" · ")
      : t("party.title");
  return (
    <>
      <div class={classes(`television party-show tv-${stage}`, stage !== "lobby" && "on-felt")}>
        <TopBar title={heading} back={code}>
          {stage === "playing" && sheet && <CheatSheetButton sheet={sheet} icon="rules" />}
          <MuteButton />
          <PartyMenu party={party} onTv />
        </TopBar>
        <main>
          {Stage && hasBegun(party) ? (
            <Stage
              key={`${programme?.game} ${programme?.twist}`}
              party={party}
              glances={glances}
              invite={invite}
              hold={hold}
            />
          ) : (
            <TvLobby party={party} invite={invite} />
          )}
        </main>
      </div>
      {isDown && <LinkDown link={link} />}
    </>
  );
}
