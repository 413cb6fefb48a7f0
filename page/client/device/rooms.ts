// This device's rooms and gatherings, in IndexedDB. Each call is one transaction, so that even two
// hosts at once could only ever agree. Snapshots and steps are opaque text here.

import type { DBSchema, IDBPObjectStore } from "idb";
import { invitationOf } from "#ui/browser/codes";
import { database } from "../storage/database";

interface StoredRoom {
  code: string;
  seq: number;
  at: number;
  /** Null once it has expired. */
  snapshot: string | null;
  snapshotSeq: number;
  /** Left out for a room. */
  kind?: string;
  /** How many seconds longer than a room it may lie idle. */
  reprieve?: number;
}
type Step = [seq: number, step: string];
export type WholeRoom = StoredRoom & { steps: Step[] };

interface Schema extends DBSchema {
  rooms: { key: string; value: StoredRoom };
  steps: { key: [code: string, seq: number]; value: Step };
}
type Table<Name extends "rooms" | "steps", Mode extends IDBTransactionMode> = IDBPObjectStore<
  Schema,
  ("rooms" | "steps")[],
  Name,
  Mode
>;

const stepsOf = (code: string, first = 0, last = Infinity) =>
  IDBKeyRange.bound([code, first], [code, Math.max(first, last)]);

async function empty(
  room: StoredRoom,
  rooms: Table<"rooms", "readwrite">,
  steps: Table<"steps", "readwrite">,
) {
  room.snapshot = null;
  await rooms.put(room);
  await steps.delete(stepsOf(room.code));
}

export function openRooms(name: string) {
  const { open, transact } = database<Schema>(name, (created) => {
    created.createObjectStore("rooms", { keyPath: "code" });
    created.createObjectStore("steps");
  });
  const within = <Mode extends IDBTransactionMode, T>(
    mode: Mode,
    work: (rooms: Table<"rooms", Mode>, steps: Table<"steps", Mode>) => Promise<T>,
  ) => transact(mode, (all) => work(all.objectStore("rooms"), all.objectStore("steps")));

  /** What the host's store calls. */
  const store = {
    create: (
      code: string,
      seq: number,
      snapshot: string,
      at: number,
      kind = "room",
      reprieve = 0,
    ) =>
      within("readwrite", async (rooms) => {
        if (await rooms.count(code)) return false;
        const unusual = { ...(kind !== "room" && { kind }), ...(reprieve && { reprieve }) };
        await rooms.add({ code, seq, at, snapshot, snapshotSeq: seq, ...unusual });
        return true;
      }),

    append: (
      code: string,
      seq: number,
      at: number,
      step: string | null,
      snapshot: string | null,
      keepFrom: number,
    ) =>
      within("readwrite", async (rooms, steps) => {
        const room = await rooms.get(code);
        if (!room?.snapshot || room.seq !== seq - 1) return false;
        await rooms.put({
          ...room,
          seq,
          at,
          ...(snapshot !== null && { snapshot, snapshotSeq: seq }),
        });
        if (step !== null) await steps.put([seq, step], [code, seq]);
        if (snapshot !== null && keepFrom) await steps.delete(stepsOf(code, 0, keepFrom - 1));
        return true;
      }),

    /** A list of the one room, or of none. */
    read: (code: string, after: number | null) =>
      within("readonly", async (rooms, steps) => {
        const room = await rooms.get(code);
        if (!room) return [];
        const { seq, snapshot, snapshotSeq, kind = "room" } = room;
        const since = await steps.getAll(stepsOf(code, (after ?? snapshotSeq) + 1));
        const isNews = after === null || snapshotSeq > after;
        return [[seq, !snapshot, isNews ? snapshot : null, since, kind]];
      }),

    steps: (code: string, first: number, last: number) =>
      within("readonly", async (_, steps) =>
        (await steps.getAll(stepsOf(code, first, last))).map(([, step]) => step),
      ),

    expire: (idleSince: number, forgetSince: number, most: number) =>
      within("readwrite", async (rooms, steps) => {
        const all = await rooms.getAll();
        const isIdle = ({ at, reprieve = 0 }: StoredRoom, since: number) => at + reprieve <= since;
        const idle = all.filter((room) => room.snapshot && isIdle(room, idleSince)).slice(0, most);
        for (const room of idle) await empty(room, rooms, steps);
        for (const room of all)
          if (!room.snapshot && isIdle(room, forgetSince)) await rooms.delete(room.code);
        return idle.map(({ code }) => code);
      }),

    prolong: (code: string, reprieve: number) =>
      within("readwrite", async (rooms) => {
        const room = await rooms.get(code);
        if (room?.snapshot) await rooms.put({ ...room, reprieve });
      }),

    /** Empties it now, as expiry would. Its code stays taken. */
    erase: (code: string) =>
      within("readwrite", async (rooms, steps) => {
        const room = await rooms.get(code);
        if (room) await empty({ ...room, reprieve: 0 }, rooms, steps);
      }),

    count: () =>
      within(
        "readonly",
        async (rooms) => (await rooms.getAll()).filter(({ snapshot }) => snapshot).length,
      ),
  };

  return {
    ...store,
    open,

    /**
     * Takes the name of one of the store's calls and its arguments, as JSON, and answers in JSON.
     */
    async bridge(json: string) {
      const [call, ...given]: [keyof typeof store, ...unknown[]] = JSON.parse(json);
      return JSON.stringify((await Reflect.apply(store[call], store, given)) ?? null);
    },

    holds: (code: string) =>
      within("readonly", async (rooms) => Boolean((await rooms.get(code))?.snapshot)),

    /** With a gathering go its tables. */
    discard: (code: string) =>
      within("readwrite", async (rooms, steps) => {
        const all = await rooms.getAllKeys();
        for (const each of all.filter((each) => invitationOf(each) === code)) {
          await rooms.delete(each);
          await steps.delete(stepsOf(each));
        }
      }),

    everything: () =>
      within("readonly", async (rooms, steps) => {
        const whole: WholeRoom[] = [];
        for (const room of await rooms.getAll())
          if (room.snapshot) whole.push({ ...room, steps: await steps.getAll(stepsOf(room.code)) });
        return whole;
      }),

    /** Each replaces any room with its code. */
    putAll: (whole: WholeRoom[]) =>
      within("readwrite", async (rooms, steps) => {
        for (const { steps: own, ...room } of whole) {
          await rooms.put(room);
          await steps.delete(stepsOf(room.code));
          for (const step of own) await steps.put(step, [room.code, step[0]]);
        }
      }),
  };
}

export type Rooms = ReturnType<typeof openRooms>;
