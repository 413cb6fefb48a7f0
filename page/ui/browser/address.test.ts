import "#testing/browser";
import assert from "node:assert/strict";
import { test } from "node:test";
import { linkTo, partsOf } from "./address";
import { codeIn } from "./codes";

const [SECRET, SITE] = ["KQXTBCDFGHJK", "https://example.org/99/"];

test("a secret is in the fragment, and its screen after it", () => {
  const link = linkTo(`${SECRET}#teach/key`, SITE);
  assert.equal(link, `${SITE}#KQXT-BCDF-GHJK/teach/key`);
  const page = `${SITE}#KQXT-BCDF-GHJK`;
  assert.deepEqual(partsOf(link), { page, secret: "KQXT-BCDF-GHJK", screen: "teach/key" });
  assert.deepEqual(partsOf(`${SITE}#rules/abc`), { page: SITE, secret: "", screen: "rules/abc" });
});

test("a secret is found however it is typed or pasted", () => {
  const link = linkTo(SECRET, SITE);
  for (const typed of [
    "kqxt bcdf ghjk",
    " KQXTBCDFGHJK.",
    link,
    `Come! ${link}, now`,
    `${link}/tv`,
  ])
    assert.equal(codeIn(typed), SECRET);
  assert.equal(codeIn("kq xt"), "KQXT");
});
