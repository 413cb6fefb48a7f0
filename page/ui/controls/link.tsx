import { useRef } from "preact/hooks";
import { copyFrom } from "../browser/files";
import { notify, notifyRefusal } from "./notices";
import { t } from "../i18n";

interface SharedLinkProps {
  label: string;
  link: string;
  /** While `link` is about to change, the way to wait for the new one. */
  newer?: false | (() => Promise<string>);
  /** It has been copied or shared. */
  onTaken?: () => void;
}

/** A link to pass on: by the phone's share sheet where there is one, or by copying. */
export function SharedLink({ label, link, newer, onTaken }: SharedLinkProps) {
  const field = useRef<HTMLInputElement>(null);
  async function copy(url: string) {
    if (field.current) field.current.value = url;
    notify(t(field.current && (await copyFrom(field.current)) ? "link.copied" : "link.select"));
  }
  const share = (url: string) =>
    navigator.share({ title: label, url }).catch(({ name }) => {
      if (name !== "AbortError") copy(url);
    });
  const withLink = (use: typeof copy) => () => {
    onTaken?.();
    return newer ? newer().then(use, notifyRefusal) : use(link);
  };
  return (
    <div class="with-button">
      <input
        ref={field}
        type="text"
        readOnly
        aria-label={label}
        aria-busy={Boolean(newer)}
        value={link}
        onCopy={onTaken}
      />
      <button type="button" class="button" onClick={withLink(copy)}>
        {t("link.copy")}
      </button>
      {"share" in navigator && (
        <button type="button" class="button primary" onClick={withLink(share)}>
          {t("link.share")}
        </button>
      )}
    </div>
  );
}
