// This device's games, in IndexedDB. Each function is one transaction, so that even two hosts at
// once could only ever agree. Snapshots and steps are opaque text here.
import { Database, resultOf } from "../lib/database.js";

/** @typedef {{code: string, seq: number, at: number, snapshot: string | null, snapshotSeq: number}} StoredRoom */
/** @typedef {StoredRoom & {steps: [number, string][]}} WholeRoom */

const VERSION = 1;

/** @param {string} code */
const stepsOf = (code, first = 0, last = Infinity) =>
  IDBKeyRange.bound([code, first], [code, Math.max(first, last)]);

export class Rooms extends Database {
  /** @param {string} name */
  constructor(name) {
    super(name, VERSION, { rooms: { keyPath: "code" }, steps: {} });
  }

  /** @param {string} code @param {number} seq @param {string} snapshot @param {number} at */
  create = (code, seq, snapshot, at) =>
    this.within("readwrite", async (rooms) => {
      if (await resultOf(rooms.count(code))) return false;
      rooms.add({ code, seq, at, snapshot, snapshotSeq: seq });
      return true;
    });

  /**
   * @param {string} code @param {number} seq @param {number} at
   * @param {string | null} step @param {string | null} snapshot @param {number} keepFrom
   */
  append = (code, seq, at, step, snapshot, keepFrom) =>
    this.within("readwrite", async (rooms, steps) => {
      const room = await resultOf(rooms.get(code));
      if (!room?.snapshot || room.seq !== seq - 1) return false;
      rooms.put({ ...room, seq, at, ...(snapshot !== null && { snapshot, snapshotSeq: seq }) });
      if (step !== null) steps.put([seq, step], [code, seq]);
      if (snapshot !== null && keepFrom) steps.delete(stepsOf(code, 0, keepFrom - 1));
      return true;
    });

  /** A list of the one room, or of none. @param {string} code @param {number | null} after */
  read = (code, after) =>
    this.within("readonly", async (rooms, steps) => {
      const room = await resultOf(rooms.get(code));
      if (!room) return [];
      const since = await resultOf(steps.getAll(stepsOf(code, (after ?? room.snapshotSeq) + 1)));
      const isNews = after === null || room.snapshotSeq > after;
      return [[room.seq, !room.snapshot, isNews ? room.snapshot : null, since]];
    });

  /** @param {string} code @param {number} first @param {number} last */
  steps = (code, first, last) =>
    this.within("readonly", async (_, steps) =>
      (await resultOf(steps.getAll(stepsOf(code, first, last)))).map(([, step]) => step),
    );

  /** @param {number} idleSince @param {number} forgetSince @param {number} most */
  expire = (idleSince, forgetSince, most) =>
    this.within("readwrite", async (rooms, steps) => {
      const all = await resultOf(rooms.getAll());
      const idle = all.filter(({ snapshot, at }) => snapshot && at <= idleSince).slice(0, most);
      for (const room of idle) {
        rooms.put(Object.assign(room, { snapshot: null }));
        steps.delete(stepsOf(room.code));
      }
      for (const { code, snapshot, at } of all)
        if (!snapshot && at <= forgetSince) rooms.delete(code);
      return idle.map(({ code }) => code);
    });

  count = () =>
    this.within("readonly", async (rooms) => {
      return (await resultOf(rooms.getAll())).filter(({ snapshot }) => snapshot).length;
    });

  /** @param {string} code */
  discard = (code) =>
    this.within("readwrite", async (rooms, steps) => {
      rooms.delete(code);
      steps.delete(stepsOf(code));
    });

  /** @returns {Promise<WholeRoom[]>} */
  everything = () =>
    this.within("readonly", async (rooms, steps) => {
      const all = (await resultOf(rooms.getAll())).filter(({ snapshot }) => snapshot);
      for (const room of all) room.steps = await resultOf(steps.getAll(stepsOf(room.code)));
      return all;
    });

  /** Each replaces any room with its code. @param {WholeRoom[]} whole */
  putAll = (whole) =>
    this.within("readwrite", async (rooms, steps) => {
      for (const { steps: own, ...room } of whole) {
        rooms.put(room);
        steps.delete(stepsOf(room.code));
        for (const step of own) steps.put(step, [room.code, step[0]]);
      }
    });

  /** What the host's store calls. @param {string} json */
  bridge = async (json) => {
    const [name, ...given] = JSON.parse(json);
    return JSON.stringify(await /** @type {Record<string, any>} */ (this)[name](...given));
  };
}
