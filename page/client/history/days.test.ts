import "#testing/browser";
import assert from "node:assert/strict";
import { test } from "node:test";
import { beginDay, noteDay, streakOf } from "./days";
import { recall } from "../storage/saved";

process.env.TZ = "Pacific/Auckland";
/** 2027-01-15 at noon UTC, which is 1 a.m. on the 16th there. */
const NOW = 1_800_014_400_000;
const [HERE, HAWAII] = [-13 * 60, 10 * 60];

function streak(...tries: [day: string, hoursFromNow: number, offset: number][]) {
  const days = tries.map(([day, hours, offset]) => [
    `2027-${day}`,
    { code: "X", at: NOW + hours * 3_600_000, offset, rounds: [true] },
  ]);
  const { now, best } = streakOf(Object.fromEntries(days));
  return [now, best];
}

test("a streak goes by the calendar, wherever the player is", ({ mock }) => {
  mock.timers.enable({ apis: ["Date"], now: NOW });
  assert.deepEqual(streak(["01-14", -49, HERE], ["01-15", -2, HERE]), [2, 2], "47 hours apart");
  assert.deepEqual(streak(["01-14", -26, HERE], ["01-16", 0, HERE]), [1, 1], "26 hours apart");
  assert.deepEqual(streak(["01-13", -60, HERE], ["01-14", -26, HERE]), [0, 2]);
  assert.deepEqual(streak(["01-14", -16, HAWAII]), [1, 1], "the 15th was lost over the date line");
  assert.deepEqual(streak(["01-14", -16, HAWAII], ["01-16", 0, HERE]), [2, 2]);
  assert.deepEqual(streak(["01-15", -2, HERE], ["06-01", 3300, HERE]), [1, 1], "a wrong clock");
});

test("only the first try at a day is noted", () => {
  beginDay("2027-01-16", "FRST");
  beginDay("2027-01-16", "SCND");
  noteDay("2027-01-16", "SCND", [true]);
  noteDay("2027-01-16", "FRST", [false]);
  const { code, rounds } = recall("days")["2027-01-16"];
  assert.deepEqual([code, rounds], ["FRST", [false]]);
});
