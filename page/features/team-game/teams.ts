import type { Look } from "#protocol";
import { t } from "#ui/i18n";

export const TEAMS: Look[] = [
  { face: "fox", colour: "blue" },
  { face: "panda", colour: "rose" },
  { face: "frog", colour: "yellow" },
  { face: "owl", colour: "sky" },
];

export const teamName = (seat: number) => t(`teams.${TEAMS[seat].face}`);
