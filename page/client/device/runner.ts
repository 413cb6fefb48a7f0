// Keeps the host's worker running: in one tab at a time, and again whenever it dies.

import { OWN_NAME } from "#ui/browser/site";
import { isTooOld } from "./browsers";
import { keepOffline } from "./offline";

const TICK_MS = 1000;
/** Ticks of silence. A worker cannot speak while it is starting, or in the thick of a long job. */
const PATIENCE = { idle: 4, busy: 25, starting: 90 };
const CRASHES_PUT_UP_WITH = 2;
const CRASHES_FORGIVEN_MS = 60_000;
const IS_TOO_OLD = isTooOld(navigator.userAgent);

type Trouble = "download" | "unsupported" | "memory" | "storage" | "crash" | "other_tab";

interface Status {
  ready: boolean;
  arrived: number | null;
  trouble: Trouble | null;
  detail: string;
  installed: boolean;
  saving: boolean;
}

interface RunnerListener {
  status(): void;
  message(text: string): void;
  /** `overran` if it was stopped for taking too long. */
  lost(overran: boolean): void;
  isBusy(): boolean;
}

class Runner {
  status: Status = {
    ready: false,
    arrived: null,
    trouble: null,
    detail: "",
    installed: true,
    saving: true,
  };
  /** Whoever uses the host fills these in. */
  on: RunnerListener = { status() {}, message() {}, lost() {}, isBusy: () => false };
  worker: Worker | null = null;
  silence = 0;
  starts = 0;
  hasLock = false;
  crashes: number[] = [];

  constructor() {
    setInterval(() => this.listen(), TICK_MS);
    // The tab that is being looked at is the one to have the games.
    document.addEventListener("visibilitychange", () => {
      if (!document.hidden && this.status.trouble === "other_tab") this.start();
    });
  }

  note(changes: Partial<Status>) {
    this.status = { ...this.status, ...changes };
    this.on.status();
  }

  async start(saving = this.status.saving) {
    this.stop();
    const own = this.starts;
    this.note({ trouble: null, saving });
    if (typeof WebAssembly !== "object") return this.note({ trouble: "unsupported" });
    if (document.hidden && !this.hasLock) return this.note({ trouble: "other_tab" });
    const [installed] = await Promise.all([
      keepOffline((arrived) => this.note({ arrived })),
      this.takeLock(),
    ]);
    if (own !== this.starts) return;
    this.note({ installed, arrived: null });
    const address = new URL("worker.js", import.meta.url);
    const worker = (this.worker = new Worker(address, { type: "module" }));
    // With no message, it is the worker's own script that did not arrive.
    worker.onerror = ({ message }) => this.fail(message ? "crash" : "download", message ?? "");
    worker.onmessage = ({ data }) => {
      this.silence = 0;
      if (typeof data === "string") this.on.message(data);
      else if (data.trouble) this.fail(data.trouble, data.detail);
      else if (data.ready) this.note({ ready: true });
    };
    const { maxTouchPoints } = navigator;
    worker.postMessage({ database: saving ? OWN_NAME : null, maxTouchPoints });
  }

  stop(overran = false) {
    this.starts++;
    this.worker?.terminate();
    this.worker = null;
    this.silence = 0;
    if (!this.status.ready) return;
    this.note({ ready: false });
    this.on.lost(overran);
  }

  fail(trouble: Trouble, detail: string, overran = false) {
    const mayRecover = trouble === "crash" || (trouble === "memory" && this.status.ready);
    this.stop(overran);
    this.crashes = [
      ...this.crashes.filter((at) => Date.now() - at < CRASHES_FORGIVEN_MS),
      Date.now(),
    ];
    const isItsAge = IS_TOO_OLD && (trouble === "download" || trouble === "crash");
    if (mayRecover && this.crashes.length <= CRASHES_PUT_UP_WITH) this.start();
    else this.note({ trouble: isItsAge ? "unsupported" : trouble, detail });
  }

  /** Ticks are counted, not time, so a phone that has slept does not take its worker for dead. */
  listen() {
    if (!this.worker || document.hidden) return;
    const doing = !this.status.ready ? "starting" : this.on.isBusy() ? "busy" : "idle";
    const isStalled = doing === "starting" && !this.status.installed;
    if (++this.silence > PATIENCE[doing])
      this.fail(isStalled ? "download" : "crash", "", doing === "busy");
  }

  /** Takes it from any other tab, which may be frozen and could not hand it over. */
  takeLock() {
    if (this.hasLock || !navigator.locks) return;
    return new Promise((taken) => {
      const hold = () => {
        this.hasLock = true;
        taken(null);
        return new Promise(() => {});
      };
      navigator.locks.request(OWN_NAME, { steal: true }, hold).catch(() => {
        if (!this.hasLock) return taken(null); // Site data is blocked, which the worker will say.
        this.hasLock = false;
        this.stop();
        this.note({ trouble: "other_tab", detail: "" });
      });
    });
  }
}

// The static page loads this first of all, so that Python starts while the rest is being drawn.
export const runner = new Runner();
// An old browser is spared the download, unless its owner asks to try all the same.
if (IS_TOO_OLD) runner.note({ trouble: "unsupported" });
else runner.start();
