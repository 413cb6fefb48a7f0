// Finds a table's code in whatever was typed or pasted.

function unescaped(text: string) {
  return text.replace(/%([0-7][\da-f])/gi, (_, hex) => String.fromCharCode(parseInt(hex, 16)));
}

/**
 * From "kq xt", or a link that a messenger has tagged, wrapped or run into a sentence. "" if none.
 */
export function codeIn(typed: string) {
  const text = unescaped(unescaped(typed)).normalize("NFKC").toUpperCase();
  const bare = text.replace(/^[^\p{L}\p{N}]+|[^\p{L}\p{N}]+$|[\s.-]/gu, "");
  if (/^[A-Z]{4,5}$/.test(bare)) return bare;
  // A code has no vowels, which tells it from the words and folders around it.
  const words = text.replace(/HTTPS?:\/\/[^/\s]*/g, " ").split(/[^A-Z\d/]+/);
  const inPaths = words.flatMap((word) => word.split("/").slice(1));
  return (
    [...inPaths, ...words].find((word) => /^(?!HTML)[B-DF-HJ-NP-TV-XZ]{4,5}$/.test(word)) ?? ""
  );
}
