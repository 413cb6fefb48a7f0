// Opening a party, and coming into one.
import { Panel, Problem, Switch, TextField, Way } from "../controls/controls.js";
import { Page } from "../controls/page.js";
import { ShutOut } from "../door/door.js";
import { Face } from "../faces/face.js";
import { COLOURS, keepGiven, ownLook, takenBy } from "../faces/looks.js";
import { NameAndFace } from "../faces/picker.js";
import { found, join, keepPlace, newKey } from "../gathering/line.js";
import { Company } from "../home/start.js";
import { list, t } from "../lib/i18n.js";
import { prefs } from "../lib/prefs.js";
import { go, linkTo } from "../lib/route.js";
import { isLasting, recall } from "../lib/saved.js";
import { useAnswer, useStore } from "../lib/store.js";
import { html, onSubmit, useRef, useState } from "../lib/ui.js";
import { knock, usePlaces } from "./asking.js";

const LASTS_MS = 7 * 24 * 3600 * 1000;
const FACES_SHOWN = 8;

/** @param {string} code @param {{name: string, look: Look} | {pin: string}} who */
export async function comeIn(code, who) {
  const places = recall("parties", /** @type {import("./asking.js").Place[]} */ ([]));
  const { key = newKey(), host } = places.find((each) => each.code === code) ?? {};
  keepPlace("parties", code, { key });
  const { token } = await join({ code, key, token: host, ...who });
  keepPlace("parties", code, { token, at: Date.now() });
  if ("name" in who) (prefs.set({ name: who.name.trim() }), keepGiven([who.look]));
}

export function NewParty() {
  const recent = usePlaces().filter(({ at = 0 }) => Date.now() - at < LASTS_MS);
  const [name, setName] = useState(useStore(prefs).name);
  const [plays, setPlays] = useState(true);
  const [error, setError] = useState(/** @type {Refusal | null} */ (null));
  const opening = useRef(/** @type {Promise<Founded> | null} */ (null));
  async function open() {
    // One party, however often the button is tapped, or the name has to be mended.
    opening.current ??= found({ name: t("party.title"), kind: "party" });
    try {
      const { code, token } = await opening.current;
      keepPlace("parties", code, { host: token });
      if (plays) await comeIn(code, { name, look: ownLook() });
      keepPlace("parties", code, { at: Date.now() });
      go(code, true);
    } catch (refusal) {
      opening.current.catch(() => (opening.current = null));
      setError(/** @type {Refusal} */ (refusal));
    }
  }
  return html`<${Page} title=${t("party.title")} back="#friends">
    <${Company} />
    <form class="panel" onSubmit=${onSubmit(open)}>
      <p>${t("party.intro")}</p>
      <${Switch} label=${t("lobby.playing")} note=${t("party.playing_note")} on=${plays} onChange=${setPlays} />
      ${plays && html`<${NameAndFace} look=${ownLook()} value=${name} onInput=${setName} autocomplete="nickname" enterkeyhint="go" />`}
      <${Problem} error=${error} />
      <button class="button primary big">${t("party.open")}</button>
      ${!isLasting() && html`<p class="doubt">${t("door.forgetful")}</p>`}
    </form>
    ${recent.map(
      ({ code }) => html`<a key=${code} class="button way" href=${linkTo(code)}>
        <${Way} icon="friends" name=${t("party.return", { code })} end="next" />
      </a>`,
    )}
  <//>`;
}

/** @param {{code: string, taken?: Taken, onRefused?: (refusal: Refusal) => void}} props */
export function JoinForm({ code, taken, onRefused }) {
  const [name, setName] = useState(useStore(prefs).name);
  const [error, setError] = useState(/** @type {Refusal | null} */ (null));
  const look = ownLook(taken);
  const ask = () =>
    comeIn(code, { name, look }).catch((refusal) => (setError(refusal), onRefused?.(refusal)));
  return html`<form class="stack" onSubmit=${onSubmit(ask)}>
    <${NameAndFace} look=${look} taken=${taken} value=${name} onInput=${setName} autocomplete="nickname" enterkeyhint="go" />
    <${Problem} error=${error} />
    ${error?.code === "name_taken" && html`<p class="soft">${t("door.is_that_you")}</p>`}
    <button class="button primary big">${t("door.join")}</button>
  </form>`;
}

/** @param {{code: string}} props */
function PinForm({ code }) {
  const [pin, setPin] = useState("");
  const [error, setError] = useState(/** @type {Refusal | null} */ (null));
  return html`<form class="with-button" onSubmit=${onSubmit(() => comeIn(code, { pin }).catch(setError))}>
      <${TextField} label=${t("door.pin")} value=${pin} onInput=${setPin} inputmode="numeric" maxlength="12" />
      <button class="button">${t("door.take")}</button>
    </form>
    <${Problem} error=${error} />
    <p class="soft">${t("door.pin_help")}</p>`;
}

/** @param {{code: string, why: Refusal | null}} props `why` this device has lost its place, if it had one. */
export function PartyDoor({ code, why }) {
  const { value: door, error: shut, retry } = useAnswer(() => knock(code), code);
  const [isTaken, setTaken] = useState(false);
  if (shut) return html`<${ShutOut} refusal=${shut} onRetry=${retry} />`;
  if (!door) return html`<${Page} title=${t("party.title")} />`;
  /** @param {Refusal} refusal */
  const refused = (refusal) => (setTaken(refusal.code === "name_taken"), retry());
  const moving = door.handing_over;
  const pin = html`<${PinForm} code=${code} />`;
  return html`<${Page} title=${t("party.named", { code })}>
    ${why && html`<p class="doubt">${t("party.place_lost")}</p>`}
    ${moving.length > 0 && html`<${Panel} title=${t("door.moving", { names: list(moving, "disjunction") })}>${pin}<//>`}
    <div key="joining" class="panel">
      ${door.looks.length > 0 && html`<div class="company on-felt">${door.looks.slice(-FACES_SHOWN).map((look) => html`<${Face} of=${look} />`)}</div><p>${t("party.here", { count: door.looks.length })}</p>`}
      ${
        door.open
          ? html`<${JoinForm} code=${code} taken=${door.looks.length < COLOURS.length ? takenBy(door.looks) : undefined} onRefused=${refused} />`
          : html`<${Problem} error=${door.locked ? { code: "room_locked", reason: "party" } : { code: "nobody_here" }} /><button class="button" onClick=${retry}>${t("door.retry")}</button>`
      }
      ${door.open && door.under_way && html`<p class="soft">${t(door.final_next ? "party.very_late" : "party.late")}</p>`}
    </div>
    ${door.open && html`<a class="button" href="#show">${t("menu.tv")}</a>`}
    ${!moving.length && html`<details open=${isTaken}><summary>${t("door.take_over")}</summary><${Panel} title=${t("door.pin_title")}>${pin}<//></details>`}
  <//>`;
}

/** @param {{code: string, link: RoomState["link"]}} props */
export const Finding = ({ code, link }) =>
  html`<${Page} title=${t("party.named", { code })}>
    <p class=${link === "blocked" ? "problem" : "soft"} role="status">${t(link === "open" ? "link.connecting" : `link.${link}`)}</p>
  <//>`;
