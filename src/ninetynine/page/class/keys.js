// The ways on to the teacher's page: her private link, and a number that lets a device in for a day.
import { Problem, TextField } from "../controls/controls.js";
import { ConfirmButton, Dialog, DialogButton } from "../controls/dialog.js";
import { Icon } from "../controls/icons.js";
import { SharedLink } from "../controls/link.js";
import { notify } from "../controls/notices.js";
import { join, keepPlace, newKey } from "../gathering/line.js";
import { t } from "../lib/i18n.js";
import { BASE } from "../lib/site.js";
import { html, onSubmit, useState } from "../lib/ui.js";
import { isOnlyHere, toType } from "../lobby/invite.js";

/** @typedef {{room: import("./teacher.js").Classroom, address: string}} Props */

const DAY_PASS_MS = 12 * 60 * 60 * 1000;

/** It is shown only when asked for, since her screen may be on the board. @param {Props} props */
export function PrivateLink({ room: { place, act }, address }) {
  const { code, token, nextToken } = place;
  // The key lasts for 400 days, so it is never sent over plain HTTP to an address that she is not using.
  const isSafe = address.startsWith("https:");
  async function replace() {
    const token = nextToken ?? newKey();
    keepPlace("teaching", code, { nextToken: token });
    if (!(await act({ type: "replace_key", token }))) return;
    keepPlace("teaching", code, { token, nextToken: undefined, linkKept: false });
    notify(t("desk.replaced"));
  }
  /** @param {() => void} close */
  const contents = (close) => html`<p>${t("desk.link_help")}</p>
    ${!isSafe && html`<p class="doubt">${t(isOnlyHere(BASE) ? "desk.link_only_here" : "desk.link_plain")}</p>`}
    <${SharedLink} label=${t("desk.link")} link=${`${isSafe ? address : BASE}${code}#teach/${token}`} />
    <button class="button primary" onClick=${() => (close(), keepPlace("teaching", code, { linkKept: true }))}>${t("desk.link_kept")}</button>
    <${ConfirmButton} label=${t("desk.replace")} question=${t("desk.replace_sure")} onYes=${replace} />`;
  return html`<${DialogButton} label=${t("desk.link")} says=${html`<${Icon} name="key" />${t("desk.link")}`}>${contents}<//>`;
}

/** @param {Props} props */
export function DayPassButton({ room: { place, act }, address }) {
  const [pin, setPin] = useState("");
  const offer = async () => setPin((await act({ type: "offer_pass" }))?.pin ?? "");
  return html`<button class="button" onClick=${offer}>${t("pass.offer")}</button>
    ${
      pin &&
      html`<${Dialog} title=${t("pass.offer")} onClose=${() => setPin("")}>
        <p>${t("pass.how", { address: toType(address + place.code) })}</p>
        <p class="code pin">${pin}</p>
      <//>`
    }`;
}

/** @param {{code: string, onIn: () => void}} props */
export function DayPassForm({ code, onIn }) {
  const [pin, setPin] = useState("");
  const [key] = useState(newKey);
  const [error, setError] = useState(/** @type {Refusal | null} */ (null));
  /** @param {Joined} joined */
  function keep({ token }) {
    keepPlace("teaching", code, { token, nextToken: undefined, until: Date.now() + DAY_PASS_MS });
    onIn();
  }
  return html`<form class="with-button" onSubmit=${onSubmit(() => join({ code, pin, key }).then(keep, setError))}>
      <${TextField} label=${t("pass.number")} value=${pin} onInput=${setPin} inputmode="numeric" maxlength="12" />
      <button class="button primary">${t("pass.enter")}</button>
    </form>
    <${Problem} error=${error} />`;
}
