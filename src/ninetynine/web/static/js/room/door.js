// Coming into a room, and being told why not.
import { ask } from "../lib/api.js";
import { list, t } from "../lib/i18n.js";
import { prefs } from "../lib/prefs.js";
import { BASE } from "../lib/route.js";
import { useAnswer } from "../lib/store.js";
import { html, onSubmit, useState } from "../lib/ui.js";
import { Panel, Problem, TextField } from "../parts/controls.js";
import { Page } from "../parts/page.js";
import { takeSeat } from "./tickets.js";

const WORTH_ANOTHER_TRY = ["offline", "too_fast", "store_failed", "replaced", "too_many_onlookers"];

/** @param {{refusal: Refusal, onRetry: () => void}} props */
export function ShutOut({ refusal, onRetry }) {
  const mayRejoin = ["bad_token", "removed"].includes(refusal.code);
  return html`<${Page} title=${t("door.shut")}>
    <${Problem} error=${refusal} />
    ${
      (mayRejoin || WORTH_ANOTHER_TRY.includes(refusal.code)) &&
      html`<button class="button primary" onClick=${onRetry}>${t(mayRejoin ? "door.rejoin" : "door.retry")}</button>`
    }
    <a class="button" href="${BASE}#join">${t("door.other_code")}</a>
    <a class="button" href="${BASE}#host">${t("home.host")}</a>
  <//>`;
}

/** @param {{code: string, onSeated: () => void}} props */
export function Door({ code, onSeated }) {
  const [tries, setTries] = useState(0);
  const { value: room, error: shut } = useAnswer(() => ask(`rooms/${code}`), tries);
  const [name, setName] = useState(prefs.value.name);
  const [pin, setPin] = useState("");
  const [error, setError] = useState(/** @type {Refusal | null} */ (null));
  /** @param {{name: string} | {pin: string}} who */
  const sit = (who) => takeSeat(code, who).then(onSeated, setError);

  if (shut) return html`<${ShutOut} refusal=${shut} onRetry=${() => setTries(tries + 1)} />`;
  return html`<${Page} title=${t("lobby.title", { code })}>
    <form class="panel" onSubmit=${onSubmit(() => sit({ name }))}>
      ${room?.players.length > 0 && html`<p>${t("door.players", { names: list(room.players) })}</p>`}
      <${TextField} label=${t("door.name")} value=${name} onInput=${setName} autocomplete="nickname" enterkeyhint="go" />
      <${Problem} error=${error} />
      <button class="button primary big">${t("door.join")}</button>
      ${room?.phase === "playing" && html`<p class="soft">${t("door.in_play")}</p>`}
    </form>
    <div class="row">
      <a class="button" href="#watch">${t("door.watch")}</a>
      <a class="button" href="#tv">${t("menu.tv")}</a>
    </div>
    <details open=${room?.handing_over.length > 0}>
      <summary>${t("door.take_over")}</summary>
      <${Panel} title=${room?.handing_over.length ? list(room.handing_over) : t("door.pin_title")}>
        <p class="soft">${t("door.pin_help")}</p>
        <form class="with-button" onSubmit=${onSubmit(() => sit({ pin }))}>
          <${TextField} label=${t("door.pin")} value=${pin} onInput=${setPin} inputmode="numeric" maxlength="12" />
          <button class="button">${t("door.take")}</button>
        </form>
      <//>
    </details>
  <//>`;
}
