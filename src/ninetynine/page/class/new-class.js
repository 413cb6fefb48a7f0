import { Panel, Problem, Select, TextField, Way } from "../controls/controls.js";
import { Page } from "../controls/page.js";
import { t } from "../lib/i18n.js";
import { go, linkTo } from "../lib/route.js";
import { html, onSubmit, useState } from "../lib/ui.js";
import { levelOptions } from "../sums/words.js";
import { found, keepPlace } from "../gathering/line.js";
import { useOwnClasses } from "./asking.js";

export function NewClass() {
  const taught = useOwnClasses();
  const [name, setName] = useState("");
  const [level, setLevel] = useState(2);
  const [error, setError] = useState(/** @type {Refusal | null} */ (null));
  const [busy, setBusy] = useState(false);
  async function open() {
    if (busy) return;
    setBusy(true);
    await found({ name, level, kind: "class" }).then(({ code, token }) => {
      keepPlace("teaching", code, { token, name });
      go(`${code}#teach`, true);
    }, setError);
    setBusy(false);
  }
  return html`<${Page} title=${t("classes.title")} back="#sums">
    ${
      taught.length > 0 &&
      html`<${Panel} title=${t("classes.yours")}>
        ${taught.map(
          ({
            code,
            name,
          }) => html`<a key=${code} class="button way" href=${linkTo(`${code}#teach`)}>
            <${Way} icon="learn" name=${name ?? code} line=${code} end="next" />
          </a>`,
        )}
      <//>`
    }
    <form class="panel" onSubmit=${onSubmit(open)}>
      <h2>${t("classes.new")}</h2>
      <p class="soft">${t("classes.intro")}</p>
      <${TextField} label=${t("classes.name")} value=${name} onInput=${setName} enterkeyhint="go" />
      <${Select} label=${t("classes.level")} value=${level} options=${levelOptions()}
        onChange=${(/** @type {string} */ chosen) => setLevel(Number(chosen))} />
      <p class="soft">${t(`levels.about.${level}`)} ${t("classes.level_note")}</p>
      <${Problem} error=${error} />
      <button class="button primary big" aria-busy=${busy}>${t("classes.open")}</button>
    </form>
  <//>`;
}
