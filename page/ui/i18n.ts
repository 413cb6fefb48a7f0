import { prefs } from "./prefs";
import { Store } from "./store";

/** Each in its own language, so that anyone can find theirs. */
export const LANGUAGES = { en: "English", es: "Español", "zh-Hant": "繁體中文" };
const RIGHT_TO_LEFT = /[\u0590-\u08ff\ufb1d-\ufdff\ufe70-\ufefc]/;

export const catalogue = new Store({
  language: "",
  plurals: new Intl.PluralRules("en"),
  messages: {} as Record<string, string>,
});

function wantedLanguage() {
  if (prefs.value.language in LANGUAGES) return prefs.value.language;
  const known = navigator.languages.map((tag) =>
    Object.keys(LANGUAGES).find((language) => language.split("-")[0] === tag.split("-")[0]),
  );
  return known.find(Boolean) ?? "en";
}

/** Folders of messages. Beyond the first, each is for screens that are fetched when wanted. */
const parts = [""];
let loaded = "";

export async function loadCatalogue(): Promise<void> {
  const wanted = () => String([wantedLanguage(), parts]);
  const [language, asked] = [wantedLanguage(), wanted()];
  if (asked === loaded) return;
  const files = parts.map((part) => new URL(`messages/${part}${language}.json`, import.meta.url));
  const all = await Promise.all(files.map(async (file) => (await fetch(file)).json()));
  if (asked !== wanted()) return loadCatalogue();
  document.documentElement.lang = language;
  loaded = asked;
  const messages = Object.assign({}, ...all);
  catalogue.set({ language, messages, plurals: new Intl.PluralRules(language) });
}

export function addMessages(part: string) {
  parts.push(`${part}/`);
  return loadCatalogue();
}

export const hasMessage = (key: string) => key in catalogue.value.messages;

/**
 * A message with its `{blanks}` filled in. A `count` chooses among the key's plural forms, such as
 * `.one`, and `.1` is for wording that only exactly one will do for.
 */
export function t(key: string, values: Record<string, unknown> = {}) {
  const { messages, plurals, language } = catalogue.value;
  const { count } = values;
  const forms = typeof count === "number" ? [count, plurals.select(count)] : [];
  const message = forms.map((form) => messages[`${key}.${form}`]).find(Boolean) ?? messages[key];
  if (message === undefined) console.error(`No message for ${key}`);
  return (message ?? key).replace(/\{(\w+)\}/g, (_, blank) => {
    const value = values[blank];
    const text =
      typeof value === "number" && value % 1 ? value.toLocaleString(language) : String(value);
    // Isolated, or an Arabic name would pull the numbers beside it out of order.
    return RIGHT_TO_LEFT.test(text) ? `\u2068${text}\u2069` : text;
  });
}

export const list = (items: string[], type: "conjunction" | "disjunction" = "conjunction") =>
  new Intl.ListFormat(catalogue.value.language, { type }).format(items);

/** Parts of one sentence, joined by the language's comma. */
export const clauses = (parts: unknown[]) => parts.filter(Boolean).join(t("comma"));

/** Things that all hold, which Chinese does not join as it does nouns. */
export const together = (parts: string[]) =>
  parts.length > 1
    ? t("both", { one: clauses(parts.slice(0, -1)), other: parts[parts.length - 1] })
    : parts.join("");

export const capitalised = (text: string) => text.charAt(0).toUpperCase() + text.slice(1);
