import type { Group } from "#protocol";

export type Effect = Pick<Group, "amounts" | "words" | "condition" | "otherwise">;

export type TurnWord = Group["words"][number];
