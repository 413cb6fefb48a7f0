// What is asked of a class, and the places in classes that this browser remembers.
import "../sums/extras.js";
import { json } from "../gathering/line.js";
import { fetchText } from "../host/server.js";
import { fetchExtras } from "../lib/extras.js";
import { catalogue } from "../lib/i18n.js";
import { useSaved } from "../lib/saved.js";

await fetchExtras("class");

/** @param {string} code @returns {Promise<ClassDoor>} */
export const knock = (code) => json(`gatherings/${code}`);
/** @param {Founded} place @param {Teaching} command */
export const teach = ({ code, token }, command) => json(`page/classes/${code}`, { command }, token);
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

/** @typedef {Founded & {name?: string, linkKept?: boolean}} Taught */
/** @typedef {{code: string, name: string, key: string, token?: string}} Attending */

export const useTaught = () => useSaved("teaching", /** @type {Taught[]} */ ([]))[0];
export const useAttending = () => useSaved("attending", /** @type {Attending[]} */ ([]))[0];
