import type { Taught, TeacherFrame, Teaching, Topic } from "#protocol";
import { go } from "#ui/browser/route";
import { catalogue } from "#ui/i18n";
import { forgetPlace } from "#client/storage/places";
import { useSaved } from "#client/storage/saved";
import type { TeacherPlace } from "#client/storage/types";

/** A class, as its teacher's screens know it. */
export interface Classroom extends TeacherFrame {
  place: TeacherPlace;
  /** On the `performance.now()` clock. */
  endsAt: number;
  isRunning: boolean;
  /** Gives nothing, and says why, if it was not done. */
  act: (command: Teaching) => Promise<Taught | void>;
}

export interface InClassroom {
  room: Classroom;
}

export const useOwnClasses = () =>
  useSaved("teaching")[0].filter(({ until = Infinity }) => Date.now() < until);

export function forgetClass(code: string) {
  forgetPlace("teaching", code);
  go("#class", true);
}

export const byName = (one: { name: string }, other: { name: string }) =>
  one.name.localeCompare(other.name, catalogue.value.language);

export const topicOf = ({ level, aim }: Classroom): Topic => ({ level, aim: aim ?? undefined });
