// A pupil comes in: by tapping their name if it is on the list, or by typing it.
import { Problem, TextField } from "../controls/controls.js";
import { Dialog } from "../controls/dialog.js";
import { Page } from "../controls/page.js";
import { ShutOut } from "../door/door.js";
import { Face } from "../faces/face.js";
import { join, keepPlace, leave, newKey, useNews } from "../gathering/line.js";
import { catalogue, t } from "../lib/i18n.js";
import { linkTo } from "../lib/route.js";
import { useAnswer } from "../lib/store.js";
import { html, onSubmit, useLayoutEffect, useRef, useState } from "../lib/ui.js";
import { knock } from "./asking.js";

const SAME_START = 3;

/** @param {{name: string}} one @param {{name: string}} other */
export const byName = (one, other) => one.name.localeCompare(other.name, catalogue.value.language);

/** @param {string} name */
const letters = (name) =>
  name
    .normalize("NFD")
    .replace(/[^\p{L}\d]/gu, "")
    .toLowerCase();

/** Free names that a child may have meant: "Mia K" for "Mia", and "Chloé" for "Chloey". @param {string} typed @param {Listed[]} people */
function nearTo(typed, people) {
  const own = letters(typed);
  if (!own || people.some(({ name }) => letters(name) === own)) return [];
  /** @param {string} other */
  const isNear = (other) =>
    other.startsWith(own.slice(0, SAME_START)) || (other && own.startsWith(other));
  return people.filter(({ name, taken }) => !taken && isNear(letters(name)));
}

/** @param {{people: Listed[], onTap: (name: string) => unknown}} props */
const Names = ({ people, onTap }) =>
  html`<div class="names">
    ${[...people].sort(byName).map(
      ({
        name,
        look,
        taken,
      }) => html`<button key=${name} class="button" disabled=${taken} onClick=${() => onTap(name)}>
        <${Face} of=${look} /><bdi translate=${false}>${name}</bdi>
      </button>`,
    )}
  </div>`;

/** @param {{people: Listed[], onChoose: (name: string) => unknown}} props */
function Choosing({ people, onChoose }) {
  const [typed, setTyped] = useState("");
  const [isUnsure, setUnsure] = useState(false);
  const [name, isListed] = [typed.trim(), people.some(({ taken }) => !taken)];
  const near = nearTo(name, people);
  /** @param {string} name */
  const choose = (name) => (setUnsure(false), onChoose(name));
  // A name that is taken keeps its place, or the others would move under a finger.
  return html`${isListed && html`<h2>${t("pupil.tap_name")}</h2><${Names} people=${people} onTap=${choose} />`}
    <form class="panel own-name-form" onSubmit=${onSubmit(() => (near.length ? setUnsure(true) : choose(name)))}>
      <${TextField} label=${t(isListed ? "pupil.or_type" : "pupil.type")} value=${typed} onInput=${setTyped} enterkeyhint="go" />
      <button class=${isListed ? "button" : "button primary big"}>${t("pupil.join")}</button>
    </form>
    ${
      isUnsure &&
      html`<${Dialog} title=${t("pupil.near")} onClose=${() => setUnsure(false)}>
        <${Names} people=${near} onTap=${choose} />
        <button class="button" onClick=${() => choose(name)}>${t("pupil.new", { name })}</button>
      <//>`
    }`;
}

/** @param {{code: string, place?: import("./asking.js").Attending, onIn: () => void}} props */
export function ClassDoor({ code, place, onIn }) {
  const [news, setNews] = useState(/** @type {DoorFrame | null} */ (null));
  const { shutOut, isDown, retry } = useNews(code, null, (/** @type {DoorFrame} */ frame) =>
    setNews(frame),
  );
  const [error, setError] = useState(/** @type {Refusal | null} */ (null));
  const isAsking = useRef(false);
  const [token] = useState(place?.token);
  const [isSomeoneElse, setSomeoneElse] = useState(false);
  const last = useAnswer(async () => {
    const door = token && news ? await knock(code, token) : null;
    if (door?.sent_out) onIn(); // It waits there for the teacher.
    return door?.you;
  }, [news?.door.open, news?.running, error]);
  const isGone = shutOut?.code === "room_expired";
  useLayoutEffect(() => void (isGone && keepPlace("attending", code, null)), [isGone]);

  /** One key serves this device under any name, so that its answers can follow it. @param {string} name */
  async function comeIn(name) {
    if (isAsking.current) return;
    isAsking.current = true;
    const key = place?.key ?? newKey();
    keepPlace("attending", code, { key });
    await join({ code, name, key, on_page: true }).then(
      ({ token }) => (keepPlace("attending", code, { token }), onIn()),
      (refusal) => (setError(refusal), setSomeoneElse(false)),
    );
    isAsking.current = false;
  }
  const giveBack = () =>
    leave({ code, token: token ?? "", with_answers: false }).then(
      () => setSomeoneElse(true),
      setError,
    );

  if (isGone)
    return html`<${Page} title=${code}><p class="problem" role="alert">${t("desk.gone")}</p><//>`;
  if (shutOut) return html`<${ShutOut} refusal=${shutOut} onRetry=${retry} />`;
  if (!news || (token && !last.current && !last.value && !isSomeoneElse))
    return html`<${Page} title=${code}><p class="soft" role="status">${t("link.connecting")}</p><//>`;
  const { name, open, people } = news.door;
  const you = !isSomeoneElse && last.value;
  const down = isDown && html`<p class="link-down" role="status">${t("link.reconnecting")}</p>`;
  if (you) {
    return html`<div class="on-felt"><${Page} title=${name} fills>
      <div class="waiting-pupil">
        <${Face} of=${you.look} />
        <h2>${t("pupil.are_you", { name: you.name })}</h2>
        <${Problem} error=${error} />
        <button class="button primary big" onClick=${() => comeIn(you.name)}>${t("pupil.i_am", { name: you.name })}</button>
        <button class="button" onClick=${giveBack}>${t("pupil.someone_else")}</button>
      </div>
    <//></div>${down}`;
  }
  return html`<${Page} title=${name} wide=${people.length > 8}>
    <${Problem} error=${open && error} />
    ${open ? html`<${Choosing} people=${people} onChoose=${comeIn} />` : html`<p class="doubt" role="status">${t("error.room_locked.class")}</p>`}
    <a class="button small teachers-way" href=${linkTo(`${code}#teach`)}>${t("pass.teacher")}</a>
  <//>${down}`;
}
