// Requests and connections, as numbered messages to a host on a device: this one, or a friend's.

import type { Progress } from "#protocol";
import type { Refusal } from "#ui/refusal";
import { screenKey } from "./screen-key";
import type { AskOptions, Connection, Listener, Transport } from "./transport";

/** One byte past the largest file that the host takes, so that it can say so. */
const FILE_BYTES = 1_000_001;
const RETRY_MS = 1000;

export const UNANSWERED: Refusal = { code: "offline", reason: "friend" };

export interface Reply {
  id: number;
  progress?: Progress;
  refusal?: Refusal;
  answer?: unknown;
  frame?: unknown;
  /** The host has hung up. */
  closed?: boolean;
  /** The host's clocks have stood still, so the times that it gave are wrong. */
  stale?: boolean;
}

export interface Opening {
  type: "ask" | "connect" | "follow" | "check_room" | "close";
  code?: string;
  request?: { request: string; code?: string };
  [field: string]: unknown;
}

interface Line {
  isUp(): boolean;
  post(text: string): void;
  /** Something has to wait for it to be up. */
  wanted(isQuiet: boolean): void;
  /** What a command waits for before it is sent. */
  beforeSaying?(): Promise<unknown>;
}

interface Call {
  id: number;
  opening: Opening;
  hear(reply: Reply): void;
  down?(): void;
  /** Only a request has one. */
  refuse?(refusal: Refusal): void;
  isSent?: boolean;
  losses?: number;
}

const asBase64 = (file: Blob): Promise<string> =>
  new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve(String(reader.result).split("base64,")[1] ?? "");
    reader.onerror = () => reject({ code: "unreadable" });
    reader.readAsDataURL(file);
  });

export class Calls {
  private readonly open: Map<number, Call> = new Map();
  private lastId = 0;
  private saying: Promise<unknown> = Promise.resolve();

  constructor(private readonly line: Line) {}

  get count() {
    return this.open.size;
  }

  get isAsking() {
    return [...this.open.values()].some(({ refuse }) => refuse);
  }

  openingOf = (id: number) => this.open.get(id)?.opening;

  hear = (reply: Reply) => this.open.get(reply.id)?.hear(reply);

  /** The line is up: sends what was waiting, and makes every connection again. */
  resume() {
    for (const call of [...this.open.values()]) {
      if (!call.refuse) this.renew(call);
      else if (!call.isSent) this.send(call);
    }
  }

  /** Tells connections that they are down. They are made again by `resume`. */
  suspend() {
    for (const call of [...this.open.values()]) call.down?.();
  }

  /** The host has restarted. It may be the very request that it cannot live through. */
  repeatRequestsOnce() {
    for (const call of [...this.open.values()]) {
      call.isSent = false;
      if (call.losses) call.refuse?.({ code: "busy" });
      call.losses = 1;
    }
  }

  refuseRequests(refusal: Refusal, which: "sent" | "all" = "all") {
    for (const call of [...this.open.values()])
      if (which === "all" || call.isSent) call.refuse?.(refusal);
  }

  readonly ask: Transport["ask"] = async (tag, request, options) => {
    const { file } = request as { file?: Blob };
    const encoded = file && { file: await asBase64(file.slice(0, FILE_BYTES)) };
    const asked = { request: tag, ...request, ...encoded };
    return this.answerTo({ type: "ask", request: asked, shared: options?.isShared }, options);
  };

  readonly connect: Transport["connect"] = (code, token, listener) =>
    this.connection({ type: "connect", code, token, screen: screenKey() }, listener);

  readonly follow: Transport["follow"] = (code, token, listener) =>
    this.connection({ type: "follow", code, token, screen: screenKey() }, listener);

  answerTo<T>(opening: Opening, { signal, onProgress, isQuiet }: AskOptions = {}): Promise<T> {
    return new Promise((resolve, reject) => {
      const end = () => this.open.delete(call.id);
      const call: Call = {
        id: ++this.lastId,
        opening,
        refuse: (refusal) => end() && reject(refusal),
        hear({ progress, refusal, answer }) {
          if (progress) onProgress?.(progress);
          else if (refusal) call.refuse?.(refusal);
          else if (end()) resolve(answer as T);
        },
      };
      this.begin(call, isQuiet);
      const drop = () => end() && this.post(call.id, { type: "drop" });
      if (signal?.aborted) drop();
      signal?.addEventListener("abort", drop);
    });
  }

  private connection<F>(opening: Opening, listener: Listener<F>): Connection {
    const call: Call = {
      id: ++this.lastId,
      opening,
      down: () => listener.down(false),
      hear: ({ id, frame, refusal, stale }) => {
        if (frame) return listener.frame(frame as F);
        if (stale) return this.renew(call);
        if (refusal) listener.frame({ type: "error", ...refusal } as F);
        if (!this.open.has(id)) return;
        listener.down(false);
        setTimeout(() => this.open.has(id) && this.renew(call), RETRY_MS);
      },
    };
    this.begin(call);
    return {
      send: (command) => {
        if (this.line.isUp()) this.say(call.id, JSON.stringify(command));
        return this.line.isUp();
      },
      close: () => void (this.open.delete(call.id) && this.say(call.id, null)),
    };
  }

  private begin(call: Call, isQuiet = false) {
    this.open.set(call.id, call);
    if (!this.send(call)) this.line.wanted(isQuiet);
  }

  /** The new one comes first, so that nobody is seen to leave. */
  private renew(call: Call) {
    const { id, isSent } = call;
    if (isSent) call.down?.();
    this.open.delete(id);
    this.open.set((call.id = ++this.lastId), call);
    this.send(call);
    if (isSent) this.say(id, null);
  }

  private send(call: Call) {
    return (call.isSent = this.post(call.id, call.opening));
  }

  private post(id: number, message: object) {
    if (this.line.isUp()) this.line.post(JSON.stringify({ id, ...message }));
    return this.line.isUp();
  }

  private say(id: number, frame: string | null) {
    const ready = this.line.beforeSaying?.();
    this.saying = this.saying.then(() => ready).then(() => this.post(id, { type: "say", frame }));
  }
}
