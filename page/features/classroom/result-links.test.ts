import assert from "node:assert/strict";
import { test } from "node:test";
import { linksIn } from "./result-links";

const LINK = "#result/0024abcdefgh234567ijklmnopqr";
const cut = (at: number, gap: string) => LINK.slice(0, at) + gap + LINK.slice(at);

test("a link is found wherever it is broken, and by whatever", () => {
  for (const gap of ["\n", "\r\n> > ", " ", "\n\n", "\u200b", "=\r\n"])
    for (let at = 1; at < LINK.length; at++)
      assert.deepEqual(linksIn(`Hi https://x.org/${cut(at, gap)}\nlove from mum`), [LINK]);
});

test("it is found escaped, rewritten, glued to the next, or beside its shortened self", () => {
  assert.deepEqual(linksIn(LINK.replace("#result/", "%23result%2F") + "&data=1"), [LINK]);
  assert.deepEqual(linksIn(LINK.replace("#", "*") + "__;Iw"), [LINK]);
  assert.deepEqual(linksIn(`${LINK}https://x.org/${LINK}`), [LINK, LINK]);
  assert.deepEqual(linksIn(`${LINK.slice(0, 20)}… <${LINK}>`), [LINK]);
});

test("the words after one that is cut short stay behind", () => {
  assert.deepEqual(linksIn(`${LINK.slice(0, 20)}\nlove Mum`), [LINK.slice(0, 20)]);
});
