import type { Member, RoomSummary } from "#protocol";

/** A person's look, or a bot's. */
export type Character = Pick<Member, "face" | "colour">;

export type Taken = Pick<RoomSummary, "faces" | "colours">;
