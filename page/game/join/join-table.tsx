import type { RoomSummary } from "#protocol";
import { leaveAsTyped } from "#ui/browser/translator";
import { list, t } from "#ui/i18n";
import { canPersist } from "#client/storage/saved";
import { takeSeat } from "#client/tables";
import { JoinScreen } from "./join-screen";
import { tableTitle } from "../people";

interface Props {
  room: RoomSummary;
  onSeated: () => void;
  onRetry: () => void;
}

export function JoinTable({ room, onSeated, onRetry }: Props) {
  const { code, players, faces, colours } = room;
  leaveAsTyped(players);
  return (
    <JoinScreen
      title={tableTitle(code)}
      faces={faces.map((face, place) => ({ face, colour: colours[place] }))}
      company={t("join.players", { names: list(players) })}
      taken={room}
      moving={room.handing_over}
      closed={room.locked ? { code: "room_locked" } : null}
      notes={
        <>
          {room.phase === "playing" && <p class="soft">{t("join.in_play")}</p>}
          {!canPersist() && <p class="doubt">{t("join.forgetful")}</p>}
        </>
      }
      links={
        <div class="row">
          <a class="button" href="#watch">
            {t("join.watch")}
          </a>
          <a class="button" href="#tv">
            {t("menu.tv")}
          </a>
        </div>
      }
      onJoin={(who) => takeSeat(code, who).then(onSeated)}
      onRetry={onRetry}
    />
  );
}
