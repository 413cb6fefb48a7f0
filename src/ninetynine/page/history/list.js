// The history, newest first. Each game is one tap from its replay.
import { Way } from "../controls/controls.js";
import { catalogue, list, t } from "../lib/i18n.js";
import { linkTo } from "../lib/route.js";
import { html, useState } from "../lib/ui.js";
import { rulesName } from "../words/rules.js";

const AT_ONCE = 20;
const NAMES_SHOWN = 3;

/** @param {import("./games.js").Kept} game */
function resultWords({ winner, seat, names, stopped, kind, out, record }) {
  if (out && (stopped || !record)) return t("history.out");
  if (stopped && (kind === "daily" || kind === "rival")) return t("results.gave_up");
  if (stopped && kind !== "party") return t("history.stopped");
  if (winner === null) return t("history.tied");
  return t(winner === seat ? "history.won" : "history.lost", { name: names[winner] });
}

/** @param {{games: import("./games.js").Kept[]}} props */
export function GameList({ games }) {
  const [shown, setShown] = useState(AT_ONCE);
  const { language } = catalogue.value;
  const when = new Intl.DateTimeFormat(language, { dateStyle: "medium", timeStyle: "short" });
  /** @param {import("./games.js").Kept} game */
  function line({ kind, rules, names, seat, at }) {
    const others = names.filter((_, each) => each !== seat);
    return [
      kind === "daily" ? t("history.daily") : rulesName({ name: rules, base: rules }),
      others.length > NAMES_SHOWN
        ? t("lobby.players", { count: names.length })
        : t("home.with", { names: list(others) }),
      when.format(at),
    ].join(" · ");
  }
  return html`<ol class="stack">
      ${games.slice(0, shown).map(
        (game) => html`<li key=${game.id}>
          <${game.record ? "a" : "div"} class=${game.record ? "button way" : "way no-replay"} href=${game.record ? linkTo(`#replay/${game.id}`) : undefined}>
            <${Way} name=${resultWords(game)} line=${line(game)} end=${game.record && "play"} />
          <//>
        </li>`,
      )}
    </ol>
    ${games.length > shown && html`<button class="button" onClick=${() => setShown(shown + 5 * AT_ONCE)}>${t("history.older")}</button>`}`;
}
