// Finds a table's code in whatever was typed or pasted.

const SECRET_LENGTH = 12;
/** Written in three groups. A code has no vowels, which tells it from the words around it. */
export const SECRET = Array(3).fill("[B-DF-HJ-NP-TV-XZ]{4}").join("[- ]?");

/** A table on somebody's device has a long code, which is all that keeps strangers out. */
export const isSecret = (code: string) => code.length >= SECRET_LENGTH;

/** The code of a gathering's table starts with the gathering's own. */
export const invitationOf = (code: string) => code.slice(0, SECRET_LENGTH);

export const groupsOf = (code: string) => (isSecret(code) ? (code.match(/.{4}/g) ?? []) : [code]);

/** As it is shown for someone to type. */
export const written = (code: string) => groupsOf(code).join("-");

/** Enough to tell tables apart, in a title. */
export const labelOf = (code: string) => groupsOf(code)[0];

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
  if (/^[A-Z]{12}$/.test(bare)) return bare;
  const secret = text.match(`(?:^|[^A-Z])(${SECRET})(?![A-Z])`)?.[1];
  if (secret) return secret.replace(/[- ]/g, "");
  const words = text.replace(/HTTPS?:\/\/[^/\s]*/g, " ").split(/[^A-Z\d/]+/);
  const inPaths = words.flatMap((word) => word.split("/").slice(1));
  return (
    [...inPaths, ...words].find((word) => /^(?!HTML)[B-DF-HJ-NP-TV-XZ]{4,5}$/.test(word)) ?? ""
  );
}
