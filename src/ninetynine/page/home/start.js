// With friends: the ways to a room, and their two short forms.
import { ask } from "../host/host.js";
import { codeIn } from "../lib/codes.js";
import { t } from "../lib/i18n.js";
import { prefs } from "../lib/prefs.js";
import { go } from "../lib/route.js";
import { BASE } from "../lib/site.js";
import { isLasting } from "../lib/saved.js";
import { html, onSubmit, useLayoutEffect, useState } from "../lib/ui.js";
import { Problem, Switch, TextField, Way } from "../controls/controls.js";
import { Page } from "../controls/page.js";
import { Face, REACTIONS } from "../faces/face.js";
import { lookAt, ownLook } from "../faces/looks.js";
import { NameAndFace } from "../faces/picker.js";
import { useStore } from "../lib/store.js";
import { createRoom } from "../room/tickets.js";
import { rulesFromLink, useUsualRules } from "../house-rules/library.js";
import { RulesPicker } from "../house-rules/picker.js";

/** @param {{screen: string, icon: string}} props */
export const WayLink = ({ screen, icon }) =>
  html`<a class="button way" href="#${screen}">
    <${Way} icon=${icon} name=${t(`home.${screen}`)} line=${t(`way.${screen}`)} end="next" />
  </a>`;

export const WithFriends = () =>
  html`<${Page} title=${t("friends.title")}>
    <${Company} />
    <${WayLink} screen="host" icon="friends" /><${WayLink} screen="party" icon="tv" />
    <${WayLink} screen="join" icon="play" /><${WayLink} screen="local" icon="phone" />
  <//>`;

export const Company = () =>
  html`<div class="company on-felt">
    ${REACTIONS.slice(0, 5).map((mood, n) => html`<${Face} of=${lookAt(n + 5)} mood=${mood === "oops" ? "calm" : mood} />`)}
  </div>`;

/** A link that is cut short hands over nothing. @param {string} detail @returns {{name?: string, rules?: RuleFile}} */
function handedOver(detail) {
  try {
    const { name, rules } = rulesFromLink(detail);
    const isFile =
      typeof rules?.base === "string" && ["string", "undefined"].includes(typeof rules.name);
    return { name: String(name ?? ""), rules: isFile ? rules : undefined };
  } catch {
    return {};
  }
}

/** @param {{detail: string}} props `detail` is the name and rules handed over by the static app. */
export function Host({ detail }) {
  const [handed] = useState(() => handedOver(detail));
  const [name, setName] = useState(handed.name || prefs.value.name);
  useStore(prefs);
  const [play, setPlay] = useState(true);
  const { rules, choose } = useUsualRules();
  useLayoutEffect(() => void (handed.rules && choose(handed.rules)), []);
  const [error, setError] = useState(/** @type {Refusal | null} */ (null));
  const [busy, setBusy] = useState(false);

  async function open() {
    if (busy) return;
    setBusy(true);
    try {
      const code = await createRoom({
        name: play ? name : name.trim() || t("host.default_name"),
        play,
        rules,
      });
      if (play) prefs.set({ name: name.trim() });
      go(code, true);
    } catch (refusal) {
      setError(/** @type {Refusal} */ (refusal));
      setBusy(false);
    }
  }

  return html`<${Page} title=${t("home.host")} back="#friends">
    <form class="panel" onSubmit=${onSubmit(open)}>
      <p class="soft">${t("host.help")}</p>
      <${NameAndFace} look=${ownLook()} value=${name} onInput=${setName} autocomplete="nickname" enterkeyhint="go" />
      <${RulesPicker} file=${rules} onChoose=${choose} />
      <${Switch} label=${t("lobby.playing")} note=${t("host.playing_note")} on=${play} onChange=${setPlay} />
      <${Problem} error=${error} />
      <button class="button primary big">${t("host.open")}</button>
      ${!isLasting() && html`<p class="doubt">${t("door.forgetful")}</p>`}
    </form>
  <//>`;
}

/** @param {{lost?: boolean}} props `lost` is for an address with nothing at it. */
export function Join({ lost }) {
  const [typed, setTyped] = useState("");
  const [error, setError] = useState(/** @type {Refusal | null} */ (null));
  function knock() {
    const code = codeIn(typed);
    if (code) ask("knock", { code }).then(() => go(code), setError);
    else setError({ code: "bad_code" });
  }
  return html`<${Page} title=${t(lost ? "join.lost" : "home.join")} back=${lost ? "" : "#friends"}>
    ${lost && html`<p>${t("join.lost_help")}</p>`}
    <form class="panel" onSubmit=${onSubmit(knock)}>
      <${TextField} label=${t("join.code")} value=${typed} onInput=${setTyped} class="code"
        autocapitalize="characters" autocorrect="off" spellcheck=${false} enterkeyhint="go" />
      <p class="soft">${t("join.help")}</p>
      <${Problem} error=${error} />
      <button class="button primary big">${t("join.find")}</button>
    </form>
    ${lost && html`<a class="button" href=${BASE}>${t("door.home")}</a>`}
  <//>`;
}
