// A pupil's device, which follows the class from table to table by itself.
import { DialogButton } from "../controls/dialog.js";
import { notify } from "../controls/notices.js";
import { Page } from "../controls/page.js";
import { ShutOut } from "../door/door.js";
import { Face } from "../faces/face.js";
import { useWakeLock } from "../lib/awake.js";
import { t } from "../lib/i18n.js";
import { useInThisTab } from "../lib/this-tab.js";
import { useStore } from "../lib/store.js";
import { html, useEffect, useLayoutEffect, useState } from "../lib/ui.js";
import { Ending } from "../results/results.js";
import { enter, roomState } from "../room/state.js";
import { Scores } from "../sums/at-the-table.js";
import { StarCount } from "../sums/stars.js";
import { Table } from "../table/table.js";
import { refusalWords } from "../words/refusals.js";
import { leave, useNews } from "../gathering/line.js";
import { useAttending } from "./asking.js";
import { ClassDoor } from "./door.js";

const PLACE_IS_LOST = ["bad_token", "removed"];
const RESEATING_MS = 500;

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
  // Whoever loses a seat may be given another at the same table.
  useEffect(() => {
    if (!shutOut || !PLACE_IS_LOST.includes(shutOut.code)) return;
    const timer = setTimeout(() => setVisits(visits + 1), RESEATING_MS);
    return () => clearTimeout(timer);
  }, [shutOut]);
  if (shutOut?.code === "replaced")
    return html`<${ShutOut} refusal=${shutOut} onRetry=${() => setVisits(visits + 1)} />`;
  if (me.paused) return html`<${Waiting} me=${me} words=${t("pupil.paused")} />`;
  if (shutOut || !room || !view) return html`<${Waiting} me=${me} words=${t("pupil.dealing")} />`;
  const down = link !== "open" && html`<p class="link-down" role="status">${t(`link.${link}`)}</p>`;
  if (phase === "playing")
    return html`<${Table} state=${state} heading=${me.name}>${children}<//>${down}`;
  return html`<div class="on-felt"><${Page} title=${me.name} wide fills>
    <${Ending} state=${state} />
    <div class="afterwards"><${Scores} state=${state} /></div>
    <div class="foot"><p class="waiting" role="status">${t("pupil.next_game")}</p></div>
  <//></div>${down}`;
}

/**
 * In a lesson it is most likely a wrong name, and after one the next child. Either can say otherwise.
 * @param {{me: PupilFrame, onLeave: (withAnswers: boolean) => void}} props
 */
function NotMe({ me: { name, table, count }, onLeave }) {
  const isPlaying = Boolean(table);
  /** @param {() => void} close */
  const question = (
    close,
  ) => html`<p>${t(isPlaying ? "pupil.not_me_playing" : "pupil.not_me_sure")}</p>
    <div class="row">
      <button class="button" onClick=${close}>${t("control.cancel")}</button>
      <button class="button primary" onClick=${() => onLeave(!count)}>${t("control.confirm")}</button>
    </div>
    ${(isPlaying || count) && html`<button class="button small" onClick=${() => onLeave(!isPlaying)}>${t(isPlaying ? "pupil.theirs" : "pupil.mine", { name })}</button>`}`;
  return html`<${DialogButton} look="small" label=${t("pupil.not_me", { name })}>${question}<//>`;
}

/** @param {{code: string, token: string, onOut: () => void}} props */
function Sitting({ code, token, onOut }) {
  const [me, setMe] = useState(/** @type {PupilFrame | null} */ (null));
  const { shutOut, isDown, retry } = useNews(code, token, (/** @type {PupilFrame} */ frame) =>
    setMe(frame),
  );
  const isLost = shutOut && [...PLACE_IS_LOST, "room_expired"].includes(shutOut.code);
  const isOut = isLost || (me && !me.here && !me.count && !me.sent_out);
  useLayoutEffect(() => void (isOut && onOut()), [isOut]);
  useWakeLock();

  if (shutOut && !isLost) return html`<${ShutOut} refusal=${shutOut} onRetry=${retry} />`;
  if (!me || isOut)
    return html`<${Page} title=${code}><p class="soft" role="status">${t("link.connecting")}</p><//>`;
  if (me.sent_out) return html`<${Waiting} me=${me} words=${t("pupil.sent_out")} />`;
  /** The class then shows this page out. @param {boolean} with_answers */
  const giveBack = (with_answers) =>
    leave({ code, token, with_answers }).catch((refusal) => notify(refusalWords(refusal)));
  const notMe = html`<${NotMe} me=${me} onLeave=${giveBack} />`;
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

/** A device is shared, so each new tab asks who is there, and so does each lesson. @param {{code: string}} props */
export function InClass({ code }) {
  const place = useAttending().find((each) => each.code === code);
  const [isIn, setIn] = useInThisTab(`sitting ${code}`);
  if (!isIn || !place?.token)
    return html`<${ClassDoor} code=${code} place=${place} onIn=${() => setIn(true)} />`;
  return html`<${Sitting} code=${code} token=${place.token} onOut=${() => setIn(false)} />`;
}
