// A pupil's device, which follows the class from table to table by itself.
import { ConfirmButton } from "../controls/dialog.js";
import { notify } from "../controls/notices.js";
import { Page } from "../controls/page.js";
import { ShutOut } from "../door/door.js";
import { Face } from "../faces/face.js";
import { useWakeLock } from "../lib/awake.js";
import { t } from "../lib/i18n.js";
import { useStore } from "../lib/store.js";
import { html, useLayoutEffect, useState } from "../lib/ui.js";
import { Ending } from "../results/results.js";
import { enter, roomState } from "../room/state.js";
import { Scores } from "../sums/at-the-table.js";
import { StarCount } from "../sums/stars.js";
import { Table } from "../table/table.js";
import { refusalWords } from "../words/refusals.js";
import { keepPlace, leave, useNews } from "../gathering/line.js";
import { useAttending } from "./asking.js";
import { ClassDoor } from "./door.js";

const PLACE_IS_LOST = ["bad_token", "removed"];

/** @param {{me: PupilFrame, words: string, children?: Children}} props */
const Waiting = ({ me, words, children }) =>
  html`<div class="on-felt"><${Page} title=${me.class_name} fills>
    <div class="waiting-pupil">
      <${Face} of=${me.look} mood=${me.count ? "clap" : "calm"} />
      <h2><bdi translate=${false}>${me.name}</bdi></h2>
      ${me.count && html`<${StarCount} count=${me.count.right} />`}
      <p role="status">${words}</p>
      ${children}
    </div>
  <//></div>`;

/** @param {{me: PupilFrame, code: string, token: string, children: Children}} props */
function AtTable({ me, code, token, children }) {
  const [visits, setVisits] = useState(0);
  useLayoutEffect(() => enter(code, token, () => {}), [visits]);
  const state = useStore(roomState);
  const { room, view, phase, link, shutOut } = state;
  if (shutOut?.code === "replaced")
    return html`<${ShutOut} refusal=${shutOut} onRetry=${() => setVisits(visits + 1)} />`;
  if (me.paused) return html`<${Waiting} me=${me} words=${t("pupil.paused")} />`;
  if (shutOut || !room || !view) return html`<${Waiting} me=${me} words=${t("pupil.dealing")} />`;
  const down = link !== "open" && html`<p class="link-down" role="status">${t(`link.${link}`)}</p>`;
  if (phase === "playing") return html`<${Table} state=${state}>${children}<//>${down}`;
  return html`<div class="on-felt"><${Page} title=${t("results.title")} wide fills>
    <${Ending} state=${state} />
    <div class="afterwards"><${Scores} state=${state} /></div>
    <div class="foot"><p class="waiting" role="status">${t("pupil.next_game")}</p></div>
  <//></div>${down}`;
}

/** @param {{code: string}} props */
export function InClass({ code }) {
  const place = useAttending().find((each) => each.code === code);
  const token = place?.token;
  const [heard, setHeard] = useState(/** @type {{me: PupilFrame, by?: string} | null} */ (null));
  const { shutOut, isDown, retry } = useNews(
    code,
    token,
    (/** @type {ClassFrame} */ me) => me.type === "pupil" && setHeard({ me, by: token }),
  );
  const me = heard?.by === token ? heard?.me : undefined;
  useWakeLock();

  if (shutOut?.code === "room_expired") {
    return html`<${Page} title=${code}><p class="problem" role="alert">${t("desk.gone")}</p><//>`;
  }
  if (shutOut && !PLACE_IS_LOST.includes(shutOut.code))
    return html`<${ShutOut} refusal=${shutOut} onRetry=${retry} />`;
  // Last week's pupil is not taken to be here because their Chromebook is.
  if (!token || shutOut || me?.here === false) {
    return html`<${ClassDoor} code=${code} place=${place} onIn=${retry} />`;
  }
  if (!me)
    return html`<${Page} title=${code}><p class="soft" role="status">${t("link.connecting")}</p><//>`;
  const giveBack = () =>
    leave({ code, token }).then(
      () => keepPlace("attending", code, null),
      (refusal) => notify(refusalWords(refusal)),
    );
  const notMe = html`<${ConfirmButton} look="small" label=${t("pupil.not_me", { name: me.name })}
    question=${t("pupil.not_me_sure")} onYes=${giveBack} />`;
  if (me.table)
    return html`<${AtTable} key=${me.table} me=${me} code=${me.table} token=${token}>${notMe}<//>`;
  const words = isDown
    ? "link.reconnecting"
    : me.count
      ? "pupil.done"
      : me.paused
        ? "pupil.paused"
        : "pupil.wait";
  return html`<${Waiting} me=${me} words=${t(words)}>${notMe}<//>`;
}
