export function download(name: string, contents: Blob) {
  const link = document.createElement("a");
  link.href = URL.createObjectURL(contents);
  link.download = name;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}

/** Copies a field's text. Plain HTTP has no clipboard API, so the old way stands in. */
export async function copyFrom(field: HTMLInputElement | HTMLTextAreaElement) {
  field.focus();
  field.setSelectionRange(0, field.value.length);
  if (navigator.clipboard) {
    try {
      await navigator.clipboard.writeText(field.value);
      return true;
    } catch {
      // Refused; the old way may still be allowed.
    }
  }
  return document.execCommand("copy");
}

/** Bytes as text that is safe in a link. */
export const toBase64Url = (bytes: Uint8Array) =>
  btoa(String.fromCharCode(...bytes))
    .replaceAll("+", "-")
    .replaceAll("/", "_")
    .replaceAll("=", "");

export const fromBase64Url = (text: string) =>
  Uint8Array.from(atob(text.replaceAll("-", "+").replaceAll("_", "/")), (c) => c.charCodeAt(0));

/** "Year 3 2027-01-31.csv", by this device's own calendar. */
export function datedName(stem: string, extension: string) {
  const here = new Date(Date.now() - new Date().getTimezoneOffset() * 60_000);
  return `${stem} ${here.toISOString().slice(0, 10)}.${extension}`;
}

/** A secret that this page makes up, to be known by. */
export const newKey = () => toBase64Url(crypto.getRandomValues(new Uint8Array(24)));
