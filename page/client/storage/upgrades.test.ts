import "#testing/browser";
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { beforeEach, test } from "node:test";
import { SAVED } from "./registry";
import { PREFIX, upgradeStorage } from "./upgrades";

const RELEASED: Record<string, string> = JSON.parse(
  readFileSync("tests/fixtures/release-1/browser.json", "utf8"),
).storage;

beforeEach(() => {
  localStorage.clear();
  for (const [key, value] of Object.entries(RELEASED)) localStorage.setItem(key, value);
});

test("every key that the first release saved is in the registry", () => {
  const keys = Object.keys(RELEASED).map((key) => key.slice(PREFIX.length));
  assert.deepEqual(
    keys.filter((key) => !(key in SAVED)),
    [],
  );
});

test("an upgrade step takes everything to the next version", () => {
  upgradeStorage([
    (all) => ({ ...all, "score-names": (all["score-names"] as string[]).reverse() }),
  ]);
  const moved = Object.entries(RELEASED).map(([key, value]) => [key.replace(".1.", ".2."), value]);
  assert.deepEqual(
    { ...localStorage },
    { ...Object.fromEntries(moved), "ninetynine.2.score-names": '["Ben","Ada"]' },
  );
});
