import { hostParts } from "../host/parts.js";
import { catalogue, list, t } from "../lib/i18n.js";
import { prefs } from "../lib/prefs.js";
import { go, linkTo, route } from "../lib/route.js";
import { useSaved } from "../lib/saved.js";
import { classes, html, useState } from "../lib/ui.js";
import { Card } from "../cards/card.js";
import { Problem } from "../controls/controls.js";
import { DialogButton } from "../controls/dialog.js";
import { Icon } from "../controls/icons.js";
import { useTitle } from "../controls/page.js";
import { SettingsButton } from "../controls/settings.js";
import { Face } from "../faces/face.js";
import { useUsualRules } from "../house-rules/library.js";
import { RulesPicker } from "../house-rules/picker.js";
import { createRoom, useTables } from "../room/tickets.js";
import { WayLink } from "./start.js";

const MORE = { local: "phone", score: "cards", rules: "edit", replay: "play" };
const ONLOOKERS = /** @type {const} */ ([
  ["fox", "blue", "laugh"], ["panda", "rose", "calm"], ["frog", "yellow", "wow"], ["owl", "sky", "clap"],
]); // prettier-ignore

/** Returns the way to deal a game against bots, whether it is being dealt, and why it could not be. @param {RulesSource} rules */
export function useSoloGame(rules) {
  const [error, setError] = useState(/** @type {Refusal | null} */ (null));
  const [busy, setBusy] = useState(false);
  async function deal() {
    if (busy) return;
    setBusy(true);
    const from = route.value.screen; // They may have moved on by the time that the game is ready.
    const name = prefs.value.name || t("home.default_name");
    const table = { name, rules, bots: ["easy", "medium"], start: true };
    await createRoom(table, { closed: true }).then(
      (code) => route.value.screen === from && !route.value.code && go(code),
      setError,
    );
    setBusy(false);
  }
  return { deal, busy, error };
}

/** @param {{table: import("../room/tickets.js").Place, older?: boolean}} props */
function WayBack({ table: { code, closed, company, round, over, at }, older }) {
  const own = over ? "home.result" : round ? "home.continue" : "home.not_dealt";
  const alone = t(closed ? "home.against_bots" : "home.alone");
  const title = t(closed ? own : "home.return", { code, round });
  const when = {
    dateStyle: /** @type {const} */ ("medium"),
    timeStyle: /** @type {const} */ ("short"),
  };
  const about = [
    company && (company.length ? t("home.with", { names: list(company) }) : alone),
    older && new Date(at).toLocaleString(catalogue.value.language, when),
  ];
  return html`<li>
    <a class=${classes("button", !older && !over && "primary big")} href=${linkTo(code)}>
      ${title} <small>${about.filter(Boolean).join(" · ")}</small>
    </a>
  </li>`;
}

/** Every table with other people, and the latest game on this device; older ones are under More. @param {{older?: boolean}} props */
function Tables({ older }) {
  const all = useTables();
  const latest = all.find(({ closed, over }) => closed && !over);
  const tables = all.filter(
    (table) => Boolean(table.closed && table !== latest) === Boolean(older),
  );
  if (!tables.length) return null;
  const listed = html`<ul class="tables">${tables.map((table) => html`<${WayBack} key=${table.code} table=${table} older=${older} />`)}</ul>`;
  return older
    ? html`<h3>${t("home.earlier")}</h3>${listed}<p class="soft">${t("home.kept")}</p>`
    : listed;
}

export function Home() {
  useTitle("");
  const isUnderWay = useTables().some(({ over }) => !over);
  const { rules, choose } = useUsualRules("first-game");
  const { deal, busy, error } = useSoloGame(rules);
  // Whoever has finished a game has less need of the lessons, so the two change places.
  const [shown, putAway] = useSaved("has-played", false)[0]
    ? ["today", "learn"]
    : ["learn", "today"];
  /** @param {string} icon @param {string} key */
  const tile = (icon, key) => html`<${Icon} name=${icon} /><span>${t(key)}</span>`;
  return html`<div class="on-felt"><div class="page home">
    <header class="top-bar"><${SettingsButton} icon="settings" /></header>
    <main>
      <div class="hero">
        <h1 tabindex="-1" aria-label="99">
          ${ONLOOKERS.map(([face, colour, mood]) => html`<span class="onlooker"><${Face} of=${{ face, colour }} mood=${mood} /></span>`)}
          <span class="logo"><${Card} card="9S" /><${Card} card="9H" /><b translate=${false}>99</b></span>
        </h1>
        <p>${t("home.tagline")}</p>
      </div>
      <div class="ways-in">
        <${Tables} />
        <${Problem} error=${error} />
        <button class=${classes("button big play", !isUnderWay && "primary")} aria-busy=${busy} onClick=${deal}>${t("home.play")}</button>
        <${RulesPicker} file=${rules} onChoose=${choose}>
          <a class="button" href="#rules">${t("home.rules")}</a>
        <//>
        <nav class="tiles" aria-label=${t("home.more")}>
          <a class="button" href="#friends">${tile("friends", "friends.title")}</a>
          <a class="button" href="#sums">${tile("sums", "home.sums")}</a>
          <a class="button" href="#${shown}">${tile(shown, `home.${shown}`)}</a>
        </nav>
        <${DialogButton} label=${t("control.more_things")} look="plain">
          <${WayLink} screen=${putAway} icon=${putAway} />
          ${Object.entries(MORE).map(([screen, icon]) => html`<${WayLink} screen=${screen} icon=${icon} />`)}
          <${Tables} older />
        <//>
        <${hostParts.HomeNotes} />
      </div>
    </main>
  </div></div>`;
}
