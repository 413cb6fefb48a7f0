// What is asked of a class, and the places in classes that this browser remembers.
import { json } from "../gathering/line.js";
import { fetchText } from "../host/server.js";
import { catalogue } from "../lib/i18n.js";
import { useSaved } from "../lib/saved.js";

/** @param {string} code @param {string} token @returns {Promise<ClassDoor>} */
export const knock = (code, token) => json(`gatherings/${code}`, undefined, token);
/** @param {Founded} place @param {Teaching} command @returns {Promise<Taught>} */
export const teach = ({ code, token }, command) => json(`page/classes/${code}`, { command }, token);
/** @param {Founded} place @param {number | null} person @returns {Promise<SittingRow[]>} */
export const sittings = ({ code, token }, person) =>
  json(`page/classes/${code}/sittings`, { person }, token);
/** @param {Founded} place @returns {Promise<Report>} */
export const report = ({ code, token }) => json(`gatherings/${code}/report`, undefined, token);
/** Excel expects semicolons wherever a comma is the decimal sign, and in Switzerland. @param {Founded} place */
export function reportAsCsv({ code, token }) {
  const region = navigator.language;
  const separator = (0.5).toLocaleString(region).includes(",") || /-CH$/.test(region) ? ";" : ",";
  const dialect = new URLSearchParams({ language: catalogue.value.language, separator });
  return fetchText(`gatherings/${code}/report.csv?${dialect}`, undefined, { token });
}
/** @param {string} text @returns {Promise<Register>} */
export const readRegister = (text) => json("registers", { text });

/**
 * @typedef {Founded & {name?: string, linkKept?: boolean, discreet?: boolean, nextToken?: string,
 *   until?: number}} OwnClass
 *   It is `discreet` once it has been on the board. A day pass lasts `until`.
 * @typedef {{code: string, key: string, token?: string}} Attending
 */

export const useOwnClasses = () =>
  useSaved("teaching", /** @type {OwnClass[]} */ ([]))[0].filter(
    ({ until = Infinity }) => Date.now() < until,
  );
export const useAttending = () => useSaved("attending", /** @type {Attending[]} */ ([]))[0];
