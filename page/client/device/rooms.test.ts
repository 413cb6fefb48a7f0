import "fake-indexeddb/auto";
import assert from "node:assert/strict";
import { test } from "node:test";
import { openRooms } from "./rooms";

test("a gathering keeps its kind, and outlasts a room by its reprieve", async () => {
  const rooms = openRooms("reprieve");
  await rooms.create("ROOM", 0, "a", 100);
  await rooms.create("CLSS", 0, "b", 100, "class", 50);
  assert.deepEqual(await rooms.read("ROOM", null), [[0, false, "a", [], "room"]]);
  assert.deepEqual(await rooms.expire(149, 0, 10), ["ROOM"]);
  assert.deepEqual(await rooms.expire(150, 149, 10), ["CLSS"]);
  assert.deepEqual(await rooms.read("ROOM", null), []);
  assert.deepEqual(await rooms.read("CLSS", null), [[0, true, null, [], "class"]]);
});

test("erasing empties a room at once, and its code stays taken", async () => {
  const rooms = openRooms("erase");
  await rooms.create("ROOM", 0, "a", 100);
  await rooms.append("ROOM", 1, 101, "step", null, 0);
  assert.equal(await rooms.bridge('["erase", "ROOM"]'), "null");
  assert.deepEqual(await rooms.read("ROOM", null), [[1, true, null, [], "room"]]);
  assert.equal(await rooms.create("ROOM", 0, "b", 102), false);
  await rooms.erase("NONE");
});

test("a connection that the browser has dropped is made again", async () => {
  const rooms = openRooms("dropped");
  await rooms.create("ROOM", 0, "a", 100);
  (await rooms.open()).close();
  assert.equal(await rooms.count(), 1);
});

test("a change that fails half way stores nothing", async () => {
  const rooms = openRooms("half");
  const room = { code: "ROOM", seq: 1, at: 1, snapshot: "a", snapshotSeq: 0 };
  await assert.rejects(rooms.putAll([{ ...room, steps: [[NaN, "no key can be NaN"]] }]));
  assert.equal(await rooms.count(), 0);
});
