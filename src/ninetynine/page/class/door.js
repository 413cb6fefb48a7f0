// A pupil comes in: by tapping their name if it is on the list, or by typing it.
import { Problem, TextField } from "../controls/controls.js";
import { Page } from "../controls/page.js";
import { Face } from "../faces/face.js";
import { catalogue, t } from "../lib/i18n.js";
import { useAnswer } from "../lib/store.js";
import { html, onSubmit, useRef, useState } from "../lib/ui.js";
import { join, keepPlace, newKey } from "../gathering/line.js";
import { knock } from "./asking.js";

/** @param {{name: string}} one @param {{name: string}} other */
export const byName = (one, other) => one.name.localeCompare(other.name, catalogue.value.language);

/** @param {{code: string, place?: import("./asking.js").Attending, onIn: () => void}} props */
export function ClassDoor({ code, place, onIn }) {
  const { value: door, error: shut, retry } = useAnswer(() => knock(code), code);
  const [typed, setTyped] = useState("");
  const [error, setError] = useState(/** @type {Refusal | null} */ (null));
  const isAsking = useRef(false);

  /** @param {string} name */
  async function comeIn(name) {
    if (isAsking.current) return;
    isAsking.current = true;
    const key = place?.name === name ? place.key : newKey();
    keepPlace("attending", code, { name, key, token: undefined });
    await join({ code, name, key }).then(
      ({ token }) => (keepPlace("attending", code, { token }), onIn()),
      (refusal) => (setError(refusal), retry()),
    );
    isAsking.current = false;
  }

  if (!door) return html`<${Page} title=${code}><${Problem} error=${shut} onRetry=${retry} /><//>`;
  if (!door.open) {
    return html`<${Page} title=${door.name}>
      <p class="doubt">${t("error.room_locked.class")}</p>
      <button class="button primary big" onClick=${retry}>${t("door.retry")}</button>
    <//>`;
  }
  const free = door.people.filter(({ name, taken }) => !taken || name === place?.name).sort(byName);
  return html`<${Page} title=${door.name} wide=${free.length > 8}>
    <${Problem} error=${error} />
    ${
      free.length > 0 &&
      html`<h2>${t("pupil.tap_name")}</h2>
        <div class="names">
          ${free.map(
            ({
              name,
              look,
            }) => html`<button key=${name} class="button" onClick=${() => comeIn(name)}>
              <${Face} of=${look} /><bdi translate=${false}>${name}</bdi>
            </button>`,
          )}
        </div>`
    }
    <form class="panel own-name-form" onSubmit=${onSubmit(() => comeIn(typed.trim()))}>
      <${TextField} label=${t(free.length ? "pupil.or_type" : "pupil.type")} value=${typed} onInput=${setTyped} enterkeyhint="go" />
      <button class=${free.length ? "button" : "button primary big"}>${t("pupil.join")}</button>
    </form>
  <//>`;
}
