// Finding results' links in an inbox, however mail programs have broken them. Nothing else that was
// pasted leaves the page.

const UNSEEN = /=\r?\n|[\u00ad\u200b-\u200d\u2060\ufeff]/g;
const GAP = "[\\s>]*";
const START = new RegExp(`(?:#|%23|\\*)${GAP}${[..."result"].join(GAP)}${GAP}(?:/|%2F)`, "i");
/** A result is its length, and then so many of these. */
const LENGTH_DIGITS = 4;
const LETTERS = /^[a-z2-7]+$/;

/** From the start of the text. It stops at the first word that cannot be part of one. */
function resultIn(text: string) {
  const pieces = text.split(/[\s>]+/).filter(Boolean);
  let found = "";
  for (const piece of pieces) {
    const [own] = /^[a-z\d]*/i.exec(piece) ?? [""];
    const isShouted = /[A-Z]/.test(found) && own === own.toUpperCase();
    const rest = (found + own).slice(Math.max(LENGTH_DIGITS, found.length));
    if (found && rest && !LETTERS.test(isShouted ? rest.toLowerCase() : rest)) break;
    found += own;
    const whole = LENGTH_DIGITS + Number(found.slice(0, LENGTH_DIGITS));
    if (found.length >= whole) return found.slice(0, whole);
    if (own !== piece) break;
  }
  // It is cut short, and any words that have followed it are someone's own.
  return /^[a-z\d]*/i.exec(pieces[0] ?? "")?.[0] ?? "";
}

/** A message may show a link shortened, beside the whole one. */
export function linksIn(inbox: string) {
  const found = inbox.replace(UNSEEN, "").split(START).slice(1).map(resultIn);
  const isShortened = (one: string) =>
    found.some((other) => other !== one && other.startsWith(one));
  return found.filter((each) => !isShortened(each)).map((each) => `#result/${each}`);
}
