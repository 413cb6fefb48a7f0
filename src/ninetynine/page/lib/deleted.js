// The ids of the games and children that have been deleted, so that nothing brings them back unasked.
import { recall, remember } from "./saved.js";

/** @returns {string[]} */
export const deletions = () => recall("deleted", []);

/** @param {string[]} ids */
export const noteDeleted = (ids) =>
  remember("deleted", [...new Set([...deletions(), ...ids])].sort());

/** @param {string[]} ids */
export const undelete = (ids) =>
  remember(
    "deleted",
    deletions().filter((id) => !ids.includes(id)),
  );
