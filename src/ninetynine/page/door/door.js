// Coming into a room, and being told why not.
import { ask, can } from "../host/host.js";
import { list, t } from "../lib/i18n.js";
import { prefs } from "../lib/prefs.js";
import { BASE } from "../lib/site.js";
import { isLasting } from "../lib/saved.js";
import { useAnswer, useStore } from "../lib/store.js";
import { html, onSubmit, useState } from "../lib/ui.js";
import { Panel, Problem } from "../controls/controls.js";
import { Page } from "../controls/page.js";
import { Face } from "../faces/face.js";
import { leaveAsTyped } from "../lib/text.js";
import { ownLook } from "../faces/looks.js";
import { NameAndFace } from "../faces/picker.js";
import { PinForm } from "./hand-over.js";
import { takeSeat } from "../room/tickets.js";

/** @param {{refusal: Refusal, onRetry?: () => void}} props */
export function ShutOut({ refusal, onRetry }) {
  const mayRejoin = ["bad_token", "removed"].includes(refusal.code);
  if (!can.invite) {
    return html`<${Page} title=${t("lobby.own")}>
      <${Problem} error=${refusal.code === "unknown_room" ? { code: "no_record" } : refusal} onRetry=${onRetry} />
      <a class="button" href=${BASE}>${t("door.home")}</a>
    <//>`;
  }
  return html`<${Page} title=${t("door.shut")}>
    <${Problem} error=${refusal} onRetry=${onRetry} />
    ${mayRejoin && html`<button class="button primary" onClick=${onRetry}>${t("door.rejoin")}</button>`}
    <a class="button" href="${BASE}#join">${t("door.other_code")}</a>
    <a class="button" href="${BASE}#host">${t("home.host")}</a>
  <//>`;
}

/** @param {{code: string, onSeated: () => void, gathered: (kind: string) => Children}} props */
export function Door({ code, onSeated, gathered }) {
  const { value: room, error: shut, retry } = useAnswer(() => ask("knock", { code }), code);
  const [name, setName] = useState(useStore(prefs).name);
  const [error, setError] = useState(/** @type {Refusal | null} */ (null));
  /** @param {Refusal} refusal */
  const refused = (refusal) => (setError(refusal), retry());

  if (shut) return html`<${ShutOut} refusal=${shut} onRetry=${retry} />`;
  if (!room) return html`<${Page} title=${t("lobby.title", { code })} />`;
  if (room.kind !== "room") return gathered(room.kind);

  leaveAsTyped(room.players);
  const look = ownLook(room);
  const moving = room.handing_over;
  const taken = error?.code === "name_taken" && String(error.name).toLowerCase();
  const isMoving = moving.some((other) => other.toLowerCase() === taken);
  const seat = html`<form key="seat" class="panel" onSubmit=${onSubmit(() => takeSeat(code, { name, look }).then(onSeated, refused))}>
    ${
      room.players.length > 0 &&
      html`<div class="company on-felt">${room.faces.map((face, n) => html`<${Face} of=${{ face, colour: room.colours[n] }} />`)}</div>
        <p>${t("door.players", { names: list(room.players) })}</p>`
    }
    <${NameAndFace} look=${look} taken=${room} value=${name} onInput=${setName} autocomplete="nickname" enterkeyhint="go" />
    <${Problem} error=${isMoving ? { ...error, code: "name_moving" } : error?.code === "room_locked" ? null : error} />
    ${taken && !isMoving && html`<p class="soft">${t("door.is_that_you")}</p>`}
    <button class="button primary big">${t("door.join")}</button>
    ${room.phase === "playing" && html`<p class="soft">${t("door.in_play")}</p>`}
    ${!isLasting() && html`<p class="doubt">${t("door.forgetful")}</p>`}
  </form>`;
  const locked = html`<${Problem} error=${{ code: "room_locked" }} />
    <button class="button" onClick=${retry}>${t("door.retry")}</button>`;
  const pin = html`<${PinForm} code=${code} onSeated=${onSeated} />`;
  return html`<${Page} title=${t("lobby.title", { code })}>
    ${moving.length > 0 && html`<${Panel} title=${t("door.moving", { names: list(moving, "disjunction") })}>${pin}<//>`}
    ${room.locked ? locked : seat}
    ${
      !room.locked &&
      html`<div class="row">
        <a class="button" href="#watch">${t("door.watch")}</a>
        <a class="button" href="#tv">${t("menu.tv")}</a>
      </div>`
    }
    ${
      !moving.length &&
      html`<details open=${Boolean(taken)}>
        <summary>${t("door.take_over")}</summary>
        <${Panel} title=${t("door.pin_title")}>${pin}<//>
      </details>`
    }
  <//>`;
}
