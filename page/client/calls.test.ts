import "#testing/browser";
import assert from "node:assert/strict";
import { test } from "node:test";
import { Calls, UNANSWERED } from "./calls";

function line() {
  const state = { isUp: true, sent: [] as { id: number; type: string; frame?: null }[] };
  const calls = new Calls({
    isUp: () => state.isUp,
    post: (text) => state.sent.push(JSON.parse(text)),
    wanted() {},
  });
  return { state, calls, settled: () => new Promise((resolve) => setImmediate(resolve)) };
}

test("a request that may have arrived is never repeated, and an unsent one waits", async () => {
  const { state, calls, settled } = line();
  const sent = assert.rejects(calls.ask("knock", { code: "A" }));
  state.isUp = false;
  const waiting = calls.ask("knock", { code: "B" });
  calls.refuseRequests(UNANSWERED, "sent");
  state.isUp = true;
  calls.resume();
  await Promise.all([sent, settled()]);
  assert.equal(state.sent.length, 2);
  calls.hear({ id: state.sent[1].id, answer: "there" });
  assert.equal(await waiting, "there");
});

test("a connection is remade before the old one is dropped, which goes unheard", async () => {
  const { state, calls, settled } = line();
  const frames: unknown[] = [];
  calls.connect("A", null, { frame: (frame) => frames.push(frame), down() {} });
  calls.hear({ id: 1, stale: true });
  await settled();
  assert.deepEqual(
    state.sent.map(({ id, type }) => `${type} ${id}`),
    ["connect 1", "connect 2", "say 1"],
  );
  calls.hear({ id: 1, frame: "old" });
  calls.hear({ id: 2, frame: "new" });
  assert.deepEqual(frames, ["new"]);
});
