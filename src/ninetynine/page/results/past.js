import { notify } from "../controls/notices.js";
import { ask } from "../host/host.js";
import { download } from "../lib/files.js";
import { refusalWords } from "../words/refusals.js";
import { catalogue, t } from "../lib/i18n.js";
import { html, onSubmit } from "../lib/ui.js";
import { Panel } from "../controls/controls.js";
import { Icon } from "../controls/icons.js";
import { tokenFor } from "../room/tickets.js";

/** @param {string} code @param {number} game */
const save = (code, game) =>
  ask("record", { code, game, token: tokenFor(code) }).then(
    ({ name, text }) => download(name, new Blob([text], { type: "application/json" })),
    (refusal) => notify(refusalWords(refusal)),
  );

/** @param {{room: RoomInfo}} props */
export function PastGames({ room }) {
  const when = new Intl.DateTimeFormat(catalogue.value.language, {
    weekday: "short",
    hour: "numeric",
    minute: "numeric",
  });
  return (
    room.games.length > 0 &&
    html`<${Panel} title=${t("past.title")}>
      <ol class="roster">
        ${[...room.games].reverse().map(
          ({ number, winner, rounds, finished_at }) => html`<li key=${number}>
            <span class="who">
              <span>${winner === null ? t("past.tied", { number }) : t("past.won", { name: winner, number })}</span>
              <small>${when.format(finished_at * 1000)} · ${t("past.rounds", { count: rounds })}</small>
            </span>
            <a class="icon-button" href="#replay/${number}" aria-label=${t("past.replay", { number })}><${Icon} name="play" /></a>
            <a class="icon-button" download href="#replay/${number}" onClick=${onSubmit(() => save(room.code, number))}
              aria-label=${t("past.download", { number })}><${Icon} name="download" /></a>
          </li>`,
        )}
      </ol>
    <//>`
  );
}
