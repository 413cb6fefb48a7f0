import { ROBOTS } from "../faces/robots";
import type { Character } from "../faces/types";
import { t } from "../i18n";

/** What a bot likes to say. */
export const motto = ({ face }: Character) => face in ROBOTS && t(`motto.${face}`);
