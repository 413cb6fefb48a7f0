// One socket, kept alive through sleeping phones, lost networks and restarted servers.
import { BASE } from "../lib/site.js";
import { screenKey } from "./screen.js";

const BEAT_MS = 1000;
const QUIET_MS = 10_000;
const ANSWER_MS = 5000;
const ANSWER_ON_WAKING_MS = 700;
const RETRY_MS = [0, 250, 500, 1000, 1500];
const FAILURES_MEANING_BLOCKED = 3;
const WAKING = ["visibilitychange", "pageshow", "online", "focus"];

export class Connection {
  /** @type {WebSocket | null} */
  socket = null;
  failures = 0;
  /** Sockets in a row that never opened although the server answered over HTTP. */
  turnedAway = 0;
  /** Whether the server answered over HTTP just before this socket was opened. */
  expected = false;
  /** @type {AbortController | null} */
  asking = null;
  heardAt = Date.now();
  beatAt = Date.now();
  timer = 0;
  giveUpAt = Infinity;

  /**
   * @param {string} path @param {string | null} token
   * @param {Listener<any>} on @param {(waiting: Waiting) => Promise<unknown>} overHttp
   */
  constructor(path, token, on, overHttp) {
    this.overHttp = overHttp;
    this.path = path;
    this.token = token;
    this.on = on;
    this.beat = setInterval(() => this.checkPulse(), BEAT_MS);
    for (const event of WAKING) addEventListener(event, this.wake);
    this.open();
  }

  close() {
    this.abandon();
    clearInterval(this.beat);
    for (const event of WAKING) removeEventListener(event, this.wake);
  }

  /** Whether it could be sent. Silence afterwards counts as a dead socket. @param {object} frame */
  send(frame, patience = ANSWER_MS) {
    if (this.socket?.readyState !== WebSocket.OPEN) return false;
    this.socket.send(JSON.stringify(frame));
    this.expectAnswer(patience);
    return true;
  }

  open() {
    this.abandon();
    const address = `${BASE.replace(/^http/, "ws")}api/${this.path}/socket`;
    const socket = (this.socket = new WebSocket(address));
    socket.onopen = () => this.send({ type: "hello", token: this.token, screen: screenKey() });
    socket.onclose = () => this.lost();
    socket.onmessage = ({ data }) => {
      const frame = JSON.parse(data);
      this.heardAt = Date.now();
      this.turnedAway = 0;
      this.expected = false;
      if (frame.build) this.failures = 0;
      this.stopWaiting();
      this.on.frame(frame);
    };
    this.expectAnswer(ANSWER_MS);
  }

  abandon() {
    this.stopWaiting();
    this.asking?.abort();
    if (this.socket) {
      this.socket.onopen = this.socket.onclose = this.socket.onmessage = null;
      this.socket.close();
      this.socket = null;
    }
  }

  lost() {
    this.abandon();
    this.turnedAway = this.expected ? this.turnedAway + 1 : 0;
    this.expected = false;
    const first = !this.failures;
    const wait = RETRY_MS[Math.min(this.failures++, RETRY_MS.length - 1)] * (1 + Math.random() / 3);
    this.timer = setTimeout(() => (first ? this.open() : this.knock()), wait);
    this.on.down(this.turnedAway >= FAILURES_MEANING_BLOCKED);
  }

  /** Asks over HTTP first, since Firefox holds a socket back longer for each one that has failed. */
  async knock() {
    this.abandon();
    const { signal } = (this.asking = new AbortController());
    const waiting = { signal, patience: ANSWER_MS };
    const answered = await this.overHttp(waiting).then(Boolean, () => false);
    if (signal.aborted) return;
    this.expected = answered;
    if (answered) this.open();
    else this.lost();
  }

  /** @param {number} patience */
  expectAnswer(patience) {
    if (performance.now() + patience >= this.giveUpAt) return;
    this.stopWaiting();
    this.giveUpAt = performance.now() + patience;
    this.timer = setTimeout(() => this.lost(), patience);
  }

  stopWaiting() {
    clearTimeout(this.timer);
    this.giveUpAt = Infinity;
  }

  checkPulse() {
    const now = Date.now();
    const slept = now - this.beatAt > 3 * BEAT_MS;
    this.beatAt = now;
    if (slept) this.wake();
    else if (now - this.heardAt > QUIET_MS) this.send({ type: "ping" });
  }

  // A socket that died in a sleeping phone still looks open, so it gets only a moment to answer.
  wake = () => {
    if (document.hidden) return;
    if (!this.send({ type: "ping" }, ANSWER_ON_WAKING_MS) && this.failures) this.knock();
  };
}
