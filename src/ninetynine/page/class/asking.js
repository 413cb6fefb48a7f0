// What is asked of a class, and the places in classes that this browser remembers.
import { json } from "../gathering/line.js";
import { fetchText } from "../host/server.js";
import { useSaved } from "../lib/saved.js";

/** @param {string} code @returns {Promise<ClassDoor>} */
export const knock = (code) => json(`gatherings/${code}`);
/** @param {Founded} place @param {Teaching} command */
export const teach = ({ code, token }, command) => json(`page/classes/${code}`, { command }, token);
/** @param {Founded} place @returns {Promise<Report>} */
export const report = ({ code, token }) => json(`gatherings/${code}/report`, undefined, token);
/** @param {Founded} place */
export const reportAsCsv = ({ code, token }) =>
  fetchText(`gatherings/${code}/report.csv`, undefined, { token });
/** @param {Requests["roster"]["asks"]} asked @returns {Promise<string[]>} */
export const readRoster = (asked) => json("page/roster", asked);

/** @typedef {Founded & {name?: string, linkKept?: boolean}} Taught */
/** @typedef {{code: string, name: string, key: string, token?: string}} Attending */

export const useTaught = () => useSaved("teaching", /** @type {Taught[]} */ ([]))[0];
export const useAttending = () => useSaved("attending", /** @type {Attending[]} */ ([]))[0];
