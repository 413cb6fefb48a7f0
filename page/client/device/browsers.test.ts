import assert from "node:assert/strict";
import { test } from "node:test";
import { isTooOld } from "./browsers";

const WEBKIT = "AppleWebKit/605.1.15 (KHTML, like Gecko)";
const AGENTS = [
  [
    `Mozilla/5.0 (iPhone; CPU iPhone OS {} like Mac OS X) ${WEBKIT} CriOS/130.0 Mobile`,
    "16_3_1",
    "16_4",
  ],
  [
    `Mozilla/5.0 (Macintosh; Intel Mac OS X 10_15_7) ${WEBKIT} Version/{} Safari/605.1.15`,
    "16.3",
    "26.0",
  ],
  ["Mozilla/5.0 (Linux; Android 9; wv) Version/4.0 Chrome/{}.0.0.0 Safari/537.36", "111", "112"],
  ["Mozilla/5.0 (X11; Linux x86_64) Gecko/20100101 Firefox/{}.0", "113", "114"],
];

test("a browser is judged by the version of its engine", () => {
  for (const [agent, ...versions] of AGENTS) {
    const judged = versions.map((version) => isTooOld(agent.replace("{}", version)));
    assert.deepEqual(judged, [true, false], agent);
  }
});
