import "#testing/browser";
import assert from "node:assert/strict";
import { afterEach, beforeEach, mock, test } from "node:test";
import { dealt, folded, greeting, played, stateFrame, viewOf } from "#testing/table";
import type { Frame } from "#protocol";
import type { TableEvent } from "./events";
import { TableSession } from "./session";
import type { Command, Listener, Transport } from "../transport";

beforeEach(() => mock.timers.enable({ apis: ["setTimeout"] }));
afterEach(() => mock.timers.reset());

const MOVE = { move: "7H", card: "7H", total: 7 };

/** A session on a transport of its own, whose other end the test holds. */
function sitDown() {
  const [sent, events]: [Command[], TableEvent[]] = [[], []];
  let far!: Listener<Frame>;
  const connect: Transport["connect"] = (_code, _token, listener) => {
    far = listener;
    return { send: (command) => sent.push(command) > 0, close() {} };
  };
  const session = new TableSession({
    code: "KQXT",
    token: "secret",
    transport: { connect } as Transport,
  });
  session.listen((event) => events.push(event));
  session.open();
  far.frame(greeting(1));
  const changes = () => events.filter((event) => event.type === "change");
  return { session, far, sent, events, changes, now: () => session.state.value };
}

const stuckFrame = (seq: number) =>
  stateFrame(seq, { events: [folded(), dealt], view: viewOf({ round: seq }) });

test("two tables are open at once, each on its own transport", () => {
  const [one, other] = [sitDown(), sitDown()];
  one.session.play(MOVE);
  other.far.frame(stateFrame(2, { view: viewOf({ total: 40 }) }));
  other.far.down(false);
  assert.deepEqual([one.sent, other.sent], [[{ type: "move", seq: 1, move: "7H" }], []]);
  assert.deepEqual([one.now().view?.total, other.now().view?.total], [0, 40]);
  assert.deepEqual([one.now().link, other.now().link], ["open", "reconnecting"]);
});

test("a move is shown at once, sent once, and taken back if it is refused", () => {
  const { session, far, sent, now } = sitDown();
  session.play(MOVE);
  session.play(MOVE);
  assert.deepEqual([now().pending?.move, sent.length], [MOVE, 1]);
  far.frame({ type: "error", code: "illegal_move", message: "" });
  assert.deepEqual([now().pending, now().shutOut], [null, null]);
});

test("nothing is sent while the link is down", () => {
  const { session, far, sent, events } = sitDown();
  far.down(false);
  assert.equal(session.send("start"), false);
  assert.deepEqual([sent, events.at(-1)], [[], { type: "not_sent" }]);
});

test("losing a seat shuts the table, unless the seat was given up", () => {
  const [removed, left] = [sitDown(), sitDown()];
  left.session.leave();
  for (const { far } of [removed, left]) far.frame({ type: "error", code: "removed", message: "" });
  assert.deepEqual([removed.now().shutOut?.code, left.now().shutOut], ["removed", null]);
  assert.deepEqual(left.events.at(-1), { type: "place_lost", wasAsked: true });
});

test("after a reconnection the log has each event once, and a lost move's fate is told", () => {
  const { session, far, now, changes } = sitDown();
  const [seen, own, theirs] = [played("2C", 2, 1), played("7H", 7), played("3D", 10, 1)];
  far.frame(stateFrame(2, { events: [seen] }));
  session.play(MOVE);
  far.down(false);
  far.frame(greeting(4, { recent: [seen, own, theirs] }));
  assert.deepEqual(now().log, [seen, own, theirs]);
  assert.deepEqual([now().latest, now().pending, now().link], [[theirs], null, "open"]);
  assert.deepEqual(
    [changes().at(-1)?.missed, changes().at(-1)?.fate],
    [[own, theirs], "link.was_played"],
  );
});

test("a stuck hand holds back the next deal until it has been shown", () => {
  const { far, now } = sitDown();
  far.frame(stuckFrame(2));
  far.frame(stateFrame(3, { view: viewOf({ round: 2, total: 5 }) }));
  mock.timers.tick(3499);
  assert.deepEqual([now().stuck?.cause.type, now().seq], ["folded", 1]);
  mock.timers.tick(1);
  assert.deepEqual([now().stuck, now().seq, now().view?.total], [null, 3, 5]);
});

test("of the stuck hands that came meanwhile, only the last is shown", () => {
  const { session, far, now, events } = sitDown();
  for (const seq of [2, 3, 4]) far.frame(stuckFrame(seq));
  session.skipWait();
  assert.deepEqual([now().seq, events.filter(({ type }) => type === "stuck").length], [3, 2]);
  session.skipWait();
  assert.deepEqual([now().seq, now().stuck], [4, null]);
});

test("a turn clock that is running for this player ends the wait", () => {
  const { far, now } = sitDown();
  far.frame(stuckFrame(2));
  far.frame(stateFrame(3, { seconds_left: 10, view: viewOf({ legal: [MOVE] }) }));
  assert.deepEqual([now().stuck, now().seq], [null, 3]);
});

test("a closed session lets go of what it was holding back", () => {
  const { session, far, changes } = sitDown();
  far.frame(stuckFrame(2));
  session.close();
  mock.timers.tick(10_000);
  assert.equal(changes().length, 1);
});
