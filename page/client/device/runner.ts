// Keeps the host's worker running: in one tab at a time, and again whenever it dies.

import { here } from "#ui/browser/address";
import { isSecret } from "#ui/browser/codes";
import { IS_STATIC, OWN_NAME } from "#ui/browser/site";
import { isTooOld } from "./browsers";
import type { Company, FromWorker, Line, ToWorker } from "./messages";
import { keepOffline } from "./offline";
import { noteTime, stoppedAt } from "./stopped-clock";
import { borrow, whatOtherTabsDo } from "./tabs";
import type { Obstacle } from "../transport";

const TICK_MS = 1000;
/** Ticks of silence. A worker cannot speak while it is starting, or in the thick of a long job. */
const PATIENCE = { idle: 4, busy: 25, starting: 90 };
const CRASHES_PUT_UP_WITH = 2;
const CRASHES_FORGIVEN_MS = 60_000;
const ATTENTION_LASTS_MS = 2500;
const IS_TOO_OLD = isTooOld(navigator.userAgent);
/** Its owner cannot play while taking a call. A computer's hidden tab is just in the background. */
const IS_A_PHONE = matchMedia("(pointer: coarse)").matches;

export const CAN_RUN = !IS_TOO_OLD && typeof WebAssembly === "object";

type Trouble = NonNullable<FromWorker["trouble"]> | "other_tab";

interface Status {
  ready: boolean;
  arrived: number | null;
  trouble: Trouble | null;
  detail: string;
  installed: boolean;
  saving: boolean;
  /** Whether the worker is this tab's own, and so is the one to serve guests. */
  isOwn: boolean;
  guests: number;
  /** What is keeping guests out, by invitation. */
  obstacles: Record<string, Obstacle | null>;
}

/** What a tab tells those that use its worker. `life` changes when that is started again. */
type Lent = Pick<Status, "ready" | "saving" | "guests" | "obstacles"> & { life: number };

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
    isOwn: false,
    guests: 0,
    obstacles: {},
  };
  /** Whoever uses the host fills these in. */
  on: RunnerListener = { status() {}, message() {}, lost() {}, isBusy: () => false };
  worker: Line | null = null;
  /** Who hears what the worker says to each other page: a guest's, or another tab's. */
  readonly pages: Map<string, (text: string) => void> = new Map();
  attendedAt = -Infinity;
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

  /** Whether the host's owner has put it aside, so that play should wait. */
  get isAway() {
    const isSeenElsewhere = performance.now() - this.attendedAt < ATTENTION_LASTS_MS;
    return IS_A_PHONE && document.hidden && !isSeenElsewhere;
  }

  readonly post = (message: ToWorker) => this.status.ready && this.worker?.postMessage(message);

  readonly noteAttention = () => void (this.attendedAt = performance.now());

  readonly state = (): Lent => {
    const { ready, saving, guests, obstacles } = this.status;
    return { ready, saving, guests, obstacles, life: this.starts };
  };

  startOnce() {
    if (this.starts || this.status.trouble) return;
    // An old browser is spared the download, unless its owner asks to try all the same.
    if (IS_TOO_OLD) this.note({ trouble: "unsupported" });
    else this.start();
  }

  /** Unless it is to `takeOver`, it leaves the host with a tab that is serving guests. */
  async start(saving = this.status.saving, takeOver = false) {
    this.stop();
    const own = this.starts;
    this.note({ trouble: null, saving });
    if (typeof WebAssembly !== "object") return this.note({ trouble: "unsupported" });
    const installing = keepOffline((arrived) => this.note({ arrived }));
    const otherTab = this.hasLock || takeOver ? null : await whatOtherTabsDo();
    if (own !== this.starts) return;
    if (otherTab === "lending") return this.borrow();
    if (document.hidden && otherTab) return this.note({ trouble: "other_tab" });
    const [installed] = await Promise.all([installing, this.takeLock()]);
    if (own !== this.starts) return;
    this.note({ installed, arrived: null, isOwn: true });
    const address = new URL("worker.js", import.meta.url);
    const worker = (this.worker = new Worker(address, { type: "module" }));
    // With no message, it is the worker's own script that did not arrive.
    worker.onerror = ({ message }) => this.fail(message ? "crash" : "download", message ?? "");
    worker.onmessage = ({ data }) => this.hear(data);
    const [{ maxTouchPoints }, database] = [navigator, saving ? OWN_NAME : null];
    worker.postMessage({ database, maxTouchPoints, stoppedAt: stoppedAt() });
  }

  borrow() {
    let life: number | undefined;
    this.worker = borrow<Lent>({
      hear: (news) => this.hear(news),
      state: ({ life: now, ...status }) => {
        if (now !== (life ??= now)) this.start();
        else if (JSON.stringify({ ...this.status, ...status }) !== JSON.stringify(this.status))
          this.note(status);
      },
      // If several tabs are left, the one that is being looked at takes over.
      lost: () => this.start(this.status.saving, !document.hidden),
    });
  }

  hear({ page, text, trouble, detail = "", ready, tick, company }: FromWorker) {
    this.silence = 0;
    if (text) (page ? this.pages.get(page) : this.on.message)?.(text);
    else if (trouble) this.fail(trouble, detail);
    else if (company) this.noteCompany(company);
    else if (ready) this.note({ ready });
    else if (tick && !this.isAway) this.post({ beat: true });
  }

  noteCompany({ guests, time, isOverdue }: Company) {
    noteTime(isOverdue ? null : time);
    if (isOverdue) this.start();
    else if (guests !== this.status.guests) this.note({ guests });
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
    if (!this.worker || !this.status.isOwn || document.hidden) return;
    const doing = !this.status.ready
      ? "starting"
      : this.on.isBusy() || this.pages.size
        ? "busy"
        : "idle";
    const isStalled = doing === "starting" && !this.status.installed;
    if (++this.silence > PATIENCE[doing])
      this.fail(isStalled ? "download" : "crash", "", doing === "busy" && this.on.isBusy());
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
        this.note({ trouble: "other_tab", detail: "", isOwn: false, guests: 0 });
      });
    });
  }
}

// The static page loads this first of all, so that Python starts while the rest is being drawn.
export const runner = new Runner();
const { code } = here();
// Someone who has come to another host's table does not need it.
const mayBeOwn = !code || (!isSecret(code) && (IS_STATIC || code.startsWith("V")));
if (mayBeOwn && (IS_STATIC || CAN_RUN)) runner.startOnce();
