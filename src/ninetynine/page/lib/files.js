/** @param {string} name @param {Blob} contents */
export function download(name, contents) {
  const link = document.createElement("a");
  link.href = URL.createObjectURL(contents);
  link.download = name;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}

/** Copies a field's text. Plain HTTP has no clipboard API, so the old way stands in. @param {HTMLInputElement} field */
export async function copyFrom(field) {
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

/** Bytes as text that is safe in a link. @param {Uint8Array} bytes */
export const toBase64Url = (bytes) =>
  btoa(String.fromCharCode(...bytes))
    .replaceAll("+", "-")
    .replaceAll("/", "_")
    .replaceAll("=", "");

/** @param {string} text */
export const fromBase64Url = (text) =>
  Uint8Array.from(atob(text.replaceAll("-", "+").replaceAll("_", "/")), (c) => c.charCodeAt(0));

/** "Year 3 2027-01-31.csv", by this device's own calendar. @param {string} stem @param {string} extension */
export function datedName(stem, extension) {
  const here = new Date(Date.now() - new Date().getTimezoneOffset() * 60_000);
  return `${stem} ${here.toISOString().slice(0, 10)}.${extension}`;
}
