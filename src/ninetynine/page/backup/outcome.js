// What a backup or a restore brought, and what it could not.
import { list, t } from "../lib/i18n.js";
import { html, useState } from "../lib/ui.js";
import { backUp } from "./backup.js";
import { deleteHereToo, restore } from "./restore.js";

/** @typedef {Awaited<ReturnType<typeof restore>>} Restored */
/** @typedef {(action: () => Promise<Children>) => Promise<void>} Attempt */

/** @param {Record<string, number>} counts */
const countWords = (counts) =>
  Object.entries(counts).flatMap(([what, count]) =>
    count ? t(`backup.left.${what}`, { count }) : [],
  );

/** @param {string} heading @param {string[]} lines */
const leftOut = (heading, lines) =>
  lines.length > 0 &&
  html`<div class="doubt"><b>${heading}</b><ul class="facts">${lines.map((line) => html`<li>${line}</li>`)}</ul></div>`;

/** @param {{things: Restored["deletedHere"], where: "here" | "there", onYes: () => Promise<void>}} props */
function Deleted({ things: { games, names, ids }, where, onYes }) {
  const [isDone, setDone] = useState(false);
  const what = list([...names, ...(games ? [t("backup.games", { count: games })] : [])]);
  if (!ids.length || isDone) return null;
  return html`<div class="doubt">
    <p>${t(`backup.deleted.${where}`, { what })}</p>
    <button class="button" onClick=${() => onYes().then(() => setDone(true))}>${t(`backup.undo.${where}`)}</button>
  </div>`;
}

export async function backingUp() {
  const { games, classes } = await backUp();
  return html`<p>${t("backup.saved")}</p>${leftOut(t("backup.not_in_it"), countWords({ server_games: games, classes }))}`;
}

/** @param {File} file @param {Attempt} attempt @param {string[]} [bringBack] @returns {Promise<Children>} */
export async function restoring(file, attempt, bringBack) {
  const { added, notBrought, ownKept, deletedHere, deletedThere } = await restore(file, bringBack);
  const lines = [...countWords(notBrought), ...ownKept.map((key) => t(`backup.own.${key}`))];
  return html`<p>${t("backup.restored", added)}</p>
    ${leftOut(t("backup.not_brought"), lines)}
    <${Deleted} things=${deletedHere} where="here" onYes=${() => attempt(() => restoring(file, attempt, deletedHere.ids))} />
    <${Deleted} things=${deletedThere} where="there" onYes=${() => deleteHereToo(deletedThere.ids)} />`;
}
