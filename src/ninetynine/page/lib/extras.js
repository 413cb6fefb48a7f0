// The words and styles of a folder whose screens most visits never open.
import { addMessages } from "./i18n.js";

/** @type {Record<string, Promise<unknown>>} */
const fetched = {};

/** @param {string} folder */
function fetchExtras(folder) {
  const href = new URL(`../${folder}/${folder}.css`, import.meta.url).href;
  const styled = new Promise((onload, onerror) =>
    document.head.append(
      Object.assign(document.createElement("link"), { rel: "stylesheet", href, onload, onerror }),
    ),
  );
  return Promise.all([styled, addMessages(folder)]);
}

/**
 * A module, once these folders' extras have come too. No module may await them itself: WebKit lets
 * a second `import()` go ahead while a top-level `await` that it depends on is still waiting.
 * @template T @param {Promise<T>} module @param {...string} folders
 */
export async function withExtras(module, ...folders) {
  await Promise.all([module, ...folders.map((each) => (fetched[each] ??= fetchExtras(each)))]);
  return module;
}
