import type { RoomInfo } from "#protocol";
import { download } from "#ui/browser/files";
import { Icon, notifyRefusal, Panel } from "#ui/controls";
import { onSubmit } from "#ui/dom";
import { catalogue, t } from "#ui/i18n";
import { hostOf } from "#client/host";
import { tokenFor } from "#client/tables";

const save = (code: string, game: number) =>
  hostOf(code)
    .ask("record", { code, game, token: tokenFor(code) })
    .then(
      ({ name, text }) => download(name, new Blob([text], { type: "application/json" })),
      notifyRefusal,
    );

export function PastGames({ room }: { room: RoomInfo }) {
  const when = new Intl.DateTimeFormat(catalogue.value.language, {
    weekday: "short",
    hour: "numeric",
    minute: "numeric",
  });
  return (
    room.games.length > 0 && (
      <Panel title={t("past.title")}>
        <ol class="roster">
          {[...room.games].reverse().map(({ number, winner, rounds, finished_at }) => (
            <li key={number}>
              <span class="who">
                <span>
                  {winner === null
                    ? t("past.tied", { number })
                    : t("past.won", { name: winner, number })}
                </span>
                <small>
                  {when.format(finished_at * 1000)} · {t("past.rounds", { count: rounds })}
                </small>
              </span>
              <a
                class="icon-button"
                href={`#replay/${number}`}
                aria-label={t("past.replay", { number })}
              >
                <Icon name="play" />
              </a>
              <a
                class="icon-button"
                download
                href={`#replay/${number}`}
                onClick={onSubmit(() => save(room.code, number))}
                aria-label={t("past.download", { number })}
              >
                <Icon name="download" />
              </a>
            </li>
          ))}
        </ol>
      </Panel>
    )
  );
}
