import { useRef } from "preact/hooks";
import { copyFrom } from "../browser/files";
import { notify } from "./notices";
import { t } from "../i18n";

/** A link to pass on: by the phone's share sheet where there is one, or by copying. */
export function SharedLink({ label, link }: { label: string; link: string }) {
  const field = useRef<HTMLInputElement>(null);
  async function copy() {
    notify(t(field.current && (await copyFrom(field.current)) ? "link.copied" : "link.select"));
  }
  const share = () =>
    navigator.share({ title: label, url: link }).catch(({ name }) => {
      if (name !== "AbortError") copy();
    });
  return (
    <div class="with-button">
      <input ref={field} type="text" readOnly aria-label={label} value={link} />
      <button type="button" class="button" onClick={copy}>
        {t("link.copy")}
      </button>
      {"share" in navigator && (
        <button type="button" class="button primary" onClick={share}>
          {t("link.share")}
        </button>
      )}
    </div>
  );
}
