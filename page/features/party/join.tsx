import type { PartySummary } from "#protocol";
import { labelOf } from "#ui/browser/codes";
import { newKey } from "#ui/browser/files";
import { Page } from "#ui/controls";
import { COLOURS, takenBy } from "#ui/faces";
import { useAnswer } from "#ui/hooks";
import { t } from "#ui/i18n";
import type { Refusal } from "#ui/refusal";
import { joinGathering } from "#client/gathering";
import { hostOf } from "#client/host";
import { keepPlace, placeIn } from "#client/storage/places";
import { rememberJoiner, type Joiner } from "#client/tables";
import { JoinScreen } from "#game/join/join-screen";
import { ShutOut } from "#game/join/shut-out";

const FACES_SHOWN = 8;

export async function joinParty(code: string, who: Joiner) {
  // The key is kept before asking, so that a second tap or try is given the same place.
  const { key = newKey(), host } = placeIn("parties", code) ?? {};
  keepPlace("parties", code, { key });
  const { token } = await joinGathering({ code, key, token: host, ...who });
  keepPlace("parties", code, { token, at: Date.now() });
  rememberJoiner(who);
}

async function describeParty(code: string): Promise<PartySummary> {
  const summary = await hostOf(code).ask("describe_gathering", { code });
  if (summary.kind !== "party") throw { code: "unknown_room" };
  return summary;
}

/** `hadPlace` if this device has just lost one. */
export function JoinParty({ code, hadPlace }: { code: string; hadPlace: boolean }) {
  const { value: party, error, retry } = useAnswer(() => describeParty(code), code);
  if (error) return <ShutOut refusal={error} onRetry={retry} />;
  if (!party) return <Page title={t("party.title")} />;
  const { looks, locked, open } = party;
  const why: Refusal = locked ? { code: "room_locked", reason: "party" } : { code: "nobody_here" };
  return (
    <JoinScreen
      title={t("party.named", { code: labelOf(code) })}
      notice={hadPlace && <p class="doubt">{t("party.place_lost")}</p>}
      faces={looks.slice(-FACES_SHOWN)}
      company={t("party.here", { count: looks.length })}
      taken={looks.length < COLOURS.length ? takenBy(looks) : undefined}
      moving={party.handing_over}
      closed={open ? null : why}
      notes={
        party.under_way && (
          <p class="soft">{t(party.final_next ? "party.very_late" : "party.late")}</p>
        )
      }
      links={
        <a class="button" href="#show">
          {t("menu.tv")}
        </a>
      }
      onJoin={(who) => joinParty(code, who)}
      onRetry={retry}
    />
  );
}
