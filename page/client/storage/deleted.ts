// The ids of the games and children that have been deleted, so that nothing brings them back
// unasked.
import { recall, remember } from "./saved";

export const deletions = (): string[] => recall("deleted");

export const noteDeleted = (ids: string[]) =>
  remember("deleted", [...new Set([...deletions(), ...ids])].sort());

export const undelete = (ids: string[]) =>
  remember(
    "deleted",
    deletions().filter((id) => !ids.includes(id)),
  );
